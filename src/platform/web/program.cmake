# Makes the gloam target the module that page/main.js loads.

set(bridge ${CMAKE_CURRENT_LIST_DIR}/bridge.js)
set_property(TARGET gloam APPEND PROPERTY LINK_DEPENDS ${bridge})
target_link_options(gloam PRIVATE
    --js-library=${bridge} -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain
    -sFORCE_FILESYSTEM -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINITIAL_MEMORY=64MB
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS -sDYNAMIC_EXECUTION=0
    -Wno-version-check)
