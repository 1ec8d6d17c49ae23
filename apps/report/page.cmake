# Makes one page of the files in page/, so that a user's build needs no JavaScript tools.

# The hash by which a Content-Security-Policy admits an inline script or style: SHA-256, in base 64.
function(warcast_policy_hash result text)
  set(digits ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/)
  string(SHA256 hex "${text}")
  set(hash "")
  foreach(place RANGE 0 63 3)
    string(SUBSTRING "${hex}00" ${place} 3 twelve_bits)
    foreach(shift 6 0)
      math(EXPR digit "(0x${twelve_bits} >> ${shift}) & 63")
      string(SUBSTRING ${digits} ${digit} 1 digit)
      string(APPEND hash ${digit})
    endforeach()
  endforeach()
  string(SUBSTRING ${hash} 0 43 hash)
  set(${result} "sha256-${hash}=" PARENT_SCOPE)
endfunction()

# Writes the page as a C++ string literal. The modules become one, so each comes after those that it imports,
# and no two may use one top-level name.
function(warcast_embed_page output)
  set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/page)
  set(modules document.js language.js dom.js symbols.js labels.js chart.js tables.js controls.js map.js march.js
    timeline.js field.js battles.js game.js main.js)
  list(TRANSFORM modules PREPEND ${folder}/)
  set(script "")
  foreach(module IN LISTS modules)
    file(READ ${module} source)
    string(REGEX REPLACE "\nimport [^;]+;" "" source "\n${source}")
    string(APPEND script "${source}")
  endforeach()
  file(READ ${folder}/page.css style)
  warcast_policy_hash(script_hash "${script}")
  warcast_policy_hash(style_hash "${style}")

  file(READ ${folder}/page.html page)
  file(CONFIGURE OUTPUT ${output} CONTENT "R\"embedded(${page})embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${modules} ${folder}/page.css ${folder}/page.html)
endfunction()
