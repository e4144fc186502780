// Before GCC 13, a path takes narrow text as Latin-1, though it gives it back as UTF-8. It converts by the
// facet's do_in, so program.cmake has the linker call this in its place.

#include <locale>

#include "platform/windows/windows.hpp"

extern "C" std::codecvt_base::result widen_utf8(
    const void* facet, std::mbstate_t& state, const char* from, const char* from_end, const char*& from_next,
    wchar_t* to, const wchar_t* to_end,
    wchar_t*& to_next) asm("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result widen_utf8(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                                     const char* from_end, const char*& from_next, wchar_t* to,
                                     const wchar_t* to_end, wchar_t*& to_next) {
    // Bytes that are not UTF-8 are replaced, so a bad name is only a file that is not found.
    const int count = MultiByteToWideChar(CP_UTF8, 0, from, int(from_end - from), to, int(to_end - to));
    const bool fits = count > 0 || from == from_end;
    from_next = fits ? from_end : from;
    to_next = to + count;
    return fits ? std::codecvt_base::ok : std::codecvt_base::partial;
}
