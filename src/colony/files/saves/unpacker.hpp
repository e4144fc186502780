#pragma once

#include <zstd.h>

#include <memory>
#include <streambuf>
#include <string_view>
#include <vector>

namespace colony {

/// Decompresses one zstd frame as it is read, so that neither a size that lies nor a bomb costs memory.
/// Reading throws Error, with the cause alone.
class Unpacker : public std::streambuf {
public:
    explicit Unpacker(std::string_view frame);

    /// Refuses to go much more than this many bytes past where it is now.
    void allow(std::size_t bytes) { allowance_ = bytes; }

private:
    int_type underflow() override;

    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_;
    ZSTD_inBuffer input_;
    std::vector<char> block_;
    std::size_t allowance_ = SIZE_MAX;
    bool ended_ = false;
};

} // namespace colony
