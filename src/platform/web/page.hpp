#pragma once

#include <cstddef>
#include <cstdint>

// What the page does for the game. bridge.js defines each of these.

extern "C" {

/// Returns false if the browser gives no WebGL2 that can draw to half floats.
bool page_make_context();
/// Of the canvas, in pixels.
int page_width();
int page_height();
float page_pixel_ratio();
bool page_prefers_touch();
/// Fills in the kind, code, x, y and modifiers of the oldest event. Returns false if there is none.
bool page_next_event(double* fields);
/// The code point that is printed on a key, or 0.
int page_printed_on(int key);
/// Each returns a path that the caller must free, or null if there are no more.
char* page_next_dropped();
char* page_next_imported();

void page_set_title(const char* title);
bool page_is_full_screen();
void page_set_full_screen(bool on);
void page_download(const char* name, const char* bytes, std::size_t count);
void page_show_files();
/// Replaces the game with a message.
void page_fail(const char* reason);

/// Calls `frame` for each frame until it returns false, and `suspend` whenever the page may be about to go.
void page_run(bool (*frame)(), void (*suspend)());

/// Calls `mix` for more pairs of samples whenever the page needs them. Returns false if it has no audio.
bool page_open_audio(int sample_rate, const std::int16_t* (*mix)(void* mixer, int pairs), void* mixer);
void page_close_audio();

/// Returns the number of a new WebSocket. It closes if more than so many bytes wait to be taken.
int page_socket_open(const char* url, std::size_t most_bytes);
void page_socket_send(int socket, const char* bytes, std::size_t count);
/// Of the oldest message, or -1 if there is none.
int page_socket_next_size(int socket);
void page_socket_take(int socket, char* bytes);
std::size_t page_socket_backlog(int socket);
bool page_socket_is_closed(int socket);
void page_socket_close(int socket);

/// Asks with the device's own keyboard. Returns text that the caller must free, or null if the player
/// declines.
char* page_ask(const char* question, const char* text);

} // extern "C"
