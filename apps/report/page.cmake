# Usage: cmake -D BUNDLE=FOLDER -D OUTPUT=FILE -P page.cmake
# Puts the script and the style that esbuild left in FOLDER into page/page.html, and writes that as a C++ string.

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

file(READ ${BUNDLE}/main.js script)
file(READ ${BUNDLE}/main.css style)
warcast_policy_hash(script_hash "${script}")
warcast_policy_hash(style_hash "${style}")
file(READ ${CMAKE_CURRENT_LIST_DIR}/page/page.html page)
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "R\"embedded(${page})embedded\"\n" @ONLY)
