#pragma once

#include <imgui.h>
#if __has_include(<backends/imgui_impl_glfw.h>)
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#else
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#endif

#include <span>

// All that differs between the versions of Dear ImGui from 1.86 to 1.92, and between its packages.

namespace colony {

#if IMGUI_VERSION_NUM >= 19200

// Glyphs are drawn on demand, as finely as the framebuffer needs, and the back end keeps its textures
// current.
[[nodiscard]] inline float font_size_for(float pixels, float pixel_ratio) {
    return pixels / pixel_ratio;
}
inline void fonts_changed(float /*pixel_ratio*/) {}
inline void push_font(ImFont* font) {
    ImGui::PushFont(font, font->LegacySize);
}

#else

// Each font is drawn once, in the framebuffer's pixels, and scaled down to ImGui's units.
[[nodiscard]] inline float font_size_for(float pixels, float /*pixel_ratio*/) {
    return pixels;
}
inline void fonts_changed(float pixel_ratio) {
    ImGui::GetIO().FontGlobalScale = 1 / pixel_ratio;
    // This makes the back end's objects, if it has none. They must not be made twice: 1.86 would take its new
    // buffers to be as large as the old.
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}
inline void push_font(ImFont* font) {
    ImGui::PushFont(font);
}

#endif

// These stand in for a platform's back end. From 1.89, all input can be queued as events.
#if IMGUI_VERSION_NUM >= 18900

inline void feed_mouse_place(ImVec2 at) {
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
}
inline void feed_mouse_button(int button, bool down) {
    ImGui::GetIO().AddMouseButtonEvent(button, down);
}
inline void feed_wheel(float notches) {
    ImGui::GetIO().AddMouseWheelEvent(0, notches);
}
inline void feed_key(ImGuiKey key, int /*code*/, bool down) {
    ImGui::GetIO().AddKeyEvent(key, down);
}
inline void feed_shift(bool down) {
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, down);
}

#else

inline void feed_mouse_place(ImVec2 at) {
    ImGui::GetIO().MousePos = at;
}
inline void feed_mouse_button(int button, bool down) {
    ImGui::GetIO().MouseDown[button] = down;
}
inline void feed_wheel(float notches) {
    ImGui::GetIO().MouseWheel += notches;
}
inline void feed_key(ImGuiKey key, int code, bool down) {
    ImGui::GetIO().KeyMap[key] = code;
    ImGui::GetIO().KeysDown[code] = down;
}
inline void feed_shift(bool down) {
    ImGui::GetIO().KeyShift = down;
}

#endif

inline void draw_polyline(ImDrawList& list, std::span<const ImVec2> points, ImU32 colour, float thickness,
                          ImDrawFlags flags = 0) {
#if IMGUI_VERSION_NUM >= 19280
    list.AddPolyline(points.data(), int(points.size()), colour, thickness, flags);
#else
    list.AddPolyline(points.data(), int(points.size()), colour, flags, thickness);
#endif
}

/// From 1.92.8 the back end binds a linear sampler, whatever the texture's own filter.
inline void draw_crisp_image(ImDrawList& list, ImTextureID texture, ImVec2 first, ImVec2 last,
                             ImVec2 first_uv = {0, 0}, ImVec2 last_uv = {1, 1}, ImU32 tint = IM_COL32_WHITE) {
#if IMGUI_VERSION_NUM >= 19280
    list.AddCallback(ImGui::GetPlatformIO().DrawCallback_SetSamplerNearest, nullptr);
#endif
    list.AddImage(texture, first, last, first_uv, last_uv, tint);
#if IMGUI_VERSION_NUM >= 19280
    list.AddCallback(ImGui::GetPlatformIO().DrawCallback_SetSamplerLinear, nullptr);
#endif
}

} // namespace colony
