warcast_add_subfolders()
