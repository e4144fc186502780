# The game embeds two fonts, each with its notice. Set any of these variables to use a file from elsewhere.

function(gloam_find_font variable description)
    find_file(${variable} ${ARGN} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC ${description})
    if(NOT EXISTS "${${variable}}")
        message(FATAL_ERROR "Cannot find ${description}: configure with -D${variable}=FILE")
    endif()
endfunction()

gloam_find_font(GLOAM_GLYPH_FONT "the font DejaVu Sans Mono Bold" DejaVuSansMono-Bold.ttf
                PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu-sans-mono-fonts TTF)
gloam_find_font(GLOAM_TEXT_FONT "the font Lato Semibold" Lato-Semibold.ttf
                PATHS /usr/share/fonts PATH_SUFFIXES truetype/lato lato-fonts TTF)
gloam_find_font(GLOAM_GLYPH_FONT_NOTICE "the copyright notice of DejaVu" copyright
                PATHS /usr/share/doc/fonts-dejavu-core)
gloam_find_font(GLOAM_TEXT_FONT_NOTICE "the copyright notice of Lato" copyright PATHS /usr/share/doc/fonts-lato)
