#include "colony/files/saves/unpacker.hpp"

#include "gloam/core/error.hpp"

namespace colony {

Unpacker::Unpacker(std::string_view frame)
    : context_(ZSTD_createDCtx(), ZSTD_freeDCtx), input_{frame.data(), frame.size(), 0}, block_(1 << 16) {
    if (!context_) throw std::bad_alloc();
    // 8 MiB, which is four times what `pack` uses.
    ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax, 23);
}

Unpacker::int_type Unpacker::underflow() {
    ZSTD_outBuffer output{block_.data(), block_.size(), 0};
    while (output.pos == 0 && !ended_) {
        const std::size_t wanted = ZSTD_decompressStream(context_.get(), &output, &input_);
        ended_ = wanted == 0;
        const bool starved = !ended_ && output.pos == 0 && input_.pos == input_.size;
        if (ZSTD_isError(wanted) || starved) throw gloam::Error("is damaged or cut short");
    }
    if (output.pos > allowance_) throw gloam::Error("is damaged: it holds a value larger than any world's");
    allowance_ -= output.pos;
    setg(block_.data(), block_.data(), block_.data() + output.pos);
    return output.pos == 0 ? traits_type::eof() : traits_type::to_int_type(block_[0]);
}

} // namespace colony
