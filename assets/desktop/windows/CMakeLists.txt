# The icon, version and manifest that Windows reads from each program.
# nevasca.ico is made by `icotool -c -o nevasca.ico 16.png 20.png ... 64.png -r 256.png`, from
# pictures made as those in ../icons are.
function(describe program description)
    if(TARGET ${program})
        configure_file(program.rc.in ${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
        # As much stack as on Linux, so that the same files open.
        target_link_options(${program} PRIVATE
            "$<IF:$<CXX_COMPILER_ID:MSVC>,/MANIFEST:NO;/STACK:8388608,LINKER:--stack=8388608>")
    endif()
endfunction()

describe(nevasca "Nevasca")
describe(nevasca-cli "Nevasca's engine")
describe(nevasca-picture "Nevasca's picture reader")
