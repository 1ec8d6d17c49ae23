warcast_add_tests(db test_sandbox warcast::db SQLiteCpp)
