#pragma once

// Without these, its macros take the names min and max, and much else.
#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
