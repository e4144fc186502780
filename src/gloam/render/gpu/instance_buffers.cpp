#include "gloam/render/gpu/instance_buffers.hpp"

#include <cstring>

namespace gloam {
namespace {

GLsizeiptr bytes_of(std::size_t quads) {
    return GLsizeiptr(quads * sizeof(Quad));
}

} // namespace

std::size_t StillQuads::sync(const Chunked<std::vector<Quad>>& source, const Rect& chunks,
                             FrameStats& stats) {
    wanted_.clear();
    std::size_t total = 0;
    for (const Tile chunk : chunks) {
        const auto& quads = source.at(chunk);
        wanted_.push_back({quads.revision, total, quads.data.size()});
        total += quads.data.size();
    }
    if (wanted_ == runs_) {
        glBindBuffer(GL_ARRAY_BUFFER, buffer_);
        return total;
    }

    std::swap(buffer_, spare_);
    glBindBuffer(GL_COPY_READ_BUFFER, spare_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, bytes_of(total), nullptr, GL_STATIC_DRAW);
    buffer_.label("still quads");
    traits_ = {};
    auto run = wanted_.begin();
    for (const Tile chunk : chunks) {
        const auto [revision, first, count] = *run++;
        if (count == 0) continue;
        traits_.include(source.at(chunk).data);
        if (const auto old = std::ranges::find(runs_, revision, &Run::revision); old != runs_.end()) {
            glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_ARRAY_BUFFER, bytes_of(old->first), bytes_of(first),
                                bytes_of(count));
        } else {
            glBufferSubData(GL_ARRAY_BUFFER, bytes_of(first), bytes_of(count), source.at(chunk).data.data());
            stats.uploaded_bytes += bytes_of(count);
            stats.uploaded_chunks.push_back(chunk);
        }
    }
    std::swap(runs_, wanted_);
    return total;
}

void StreamedInstances::sync(std::span<const std::byte> instances, FrameStats& stats) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    if (instances.size() == sent_.size() && std::memcmp(instances.data(), sent_.data(), sent_.size()) == 0)
        return;
    // Fresh storage each time, so that the upload never waits for the last frame to be drawn.
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(instances.size()), instances.data(), GL_STREAM_DRAW);
    buffer_.label("moving instances");
    sent_.clear();
    // Room to spare, so that a count that wavers allocates nothing.
    if (instances.size() > sent_.capacity()) sent_.reserve(2 * instances.size() + 4096);
    sent_.insert(sent_.end(), instances.begin(), instances.end());
    stats.uploaded_bytes += std::int64_t(instances.size());
}

} // namespace gloam
