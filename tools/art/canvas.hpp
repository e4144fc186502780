#pragma once

#include <cstdint>
#include <vector>

namespace gloam::art {

inline constexpr int tile = 16;

/// The keys in palette.txt that the painters rely on. Each ramp runs from dark to light.
namespace ink {
inline constexpr char clear = '.', outline = 'k', white = 'w';
inline constexpr char stone[] = "12345";
inline constexpr char leaf[] = "abcdefg";
inline constexpr char earth[] = "mnopqr";
inline constexpr char water[] = "stuv";
} // namespace ink

struct Texel {
    char key = ink::clear;
    int alpha = 255;
};

/// A picture in palette keys rather than RGB, so that nothing can be painted off the palette.
class Canvas {
public:
    Canvas(int width, int height, char fill = ink::clear);

    int width() const { return width_; }
    int height() const { return height_; }

    /// Reads outside the canvas are clear and writes there are dropped, so painters need not clip.
    Texel at(int x, int y) const;
    bool filled(int x, int y) const { return at(x, y).key != ink::clear; }
    void set(int x, int y, char key, int alpha = 255);
    void fill(int left, int top, int width, int height, char key);
    void stamp(const Canvas& picture, int left, int top);

    /// Stamps a picture centred, with `lift` empty rows below it.
    void stand(const Canvas& picture, int lift);

    /// Surrounds what has been painted with a line one texel wide.
    void outline(char key);

private:
    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width_ && y < height_; }

    int width_;
    int height_;
    std::vector<Texel> texels_;
};

/// A repeatable number in [0, range). It has no state, so the order in which a compiler evaluates
/// arguments cannot change the art.
int scatter(int x, int y, int seed, int range);

} // namespace gloam::art
