#include <dlfcn.h>
#include <gtest/gtest.h>
#include <pthread.h>

#include <atomic>
#include <climits>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <thread>

#include "gloam/audio/device.hpp"
#include "gloam/audio/samples.hpp"

// This program stands in front of the C library's allocator and locks, to count each thread's calls.

namespace {

thread_local int allocations = 0;
thread_local int locks = 0;

} // namespace

// A sanitizer stands there itself, so under one nothing is counted and only races are sought.
#ifndef GLOAM_SANITIZED
extern "C" {

void* __libc_malloc(std::size_t size);

void* malloc(std::size_t size) noexcept {
    ++allocations;
    return __libc_malloc(size);
}

int pthread_mutex_lock(pthread_mutex_t* mutex) noexcept {
    ++locks;
    return reinterpret_cast<int (*)(pthread_mutex_t*)>(dlsym(RTLD_NEXT, "pthread_mutex_lock"))(mutex);
}
}
#endif

namespace gloam::audio {
namespace {

#ifndef GLOAM_SANITIZED
TEST(Callback, TheCountersCount) {
    std::mutex mutex;
    const std::pair before(allocations, locks);
    const std::lock_guard lock(mutex);
    const Clip clip = sine(440);
    EXPECT_GT(allocations, before.first);
    EXPECT_GT(locks, before.second);
}
#endif

TEST(Callback, AllocatesNothingAndTakesNoLockWhileAnotherThreadGivesOrders) {
    const Clip clip = sine(440, 0.05F);
    Mixer mixer;
    std::atomic<bool> done = false;
    std::atomic<int> orders = 0;
    std::thread game([&] {
        for (int i = 0; !done && i < INT_MAX; orders = ++i) {
            mixer.play(clip, {.gain = float(i % 5), .muffle = float(i % 3) / 2});
            mixer.hold(LoopId(i % Mixer::loop_count), clip, {.gain = float(i % 2)});
            mixer.set_volume(Group::music, float(i % 2));
        }
    });
    Stereo buffer(2048);
    int loudest = 0;
    const std::pair before(allocations, locks);
    for (int loud_calls = 0; loud_calls < 200 && orders < INT_MAX;) {
        mixer.mix(buffer);
        loudest = std::max(loudest, peak(buffer));
        loud_calls += peak(buffer) > 10'000 ? 1 : 0;
    }
    const std::pair after(allocations, locks);
    done = true;
    game.join();
    EXPECT_EQ(after, before);
    EXPECT_GT(loudest, 10'000);
}

TEST(Device, HandsTheMixToSdlUnchanged) {
    const std::filesystem::path file = testing::TempDir() + "gloam-device-" + std::to_string(getpid());
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
    const Clip clip = sine(440, 0.1F);
    Mixer mixer, twin;
    mixer.play(clip, {.pan = -0.5F});
    twin.play(clip, {.pan = -0.5F});
    const Stereo wanted = mixed(twin, 0.11F);
    const auto is_written = [&] {
        Stereo samples(std::filesystem::file_size(file) / 2);
        std::ifstream(file, std::ios::binary)
            .read(reinterpret_cast<char*>(samples.data()), std::ssize(samples) * 2);
        return std::search(samples.begin(), samples.end(), wanted.begin(), wanted.end()) != samples.end();
    };
    const Device device(mixer);
    ASSERT_TRUE(device.is_open()) << device.fault();
    for (int waits = 0; waits < 600 && !is_written(); ++waits)
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    EXPECT_TRUE(is_written());
    std::filesystem::remove(file);
}

TEST(Device, WithNoneItSaysWhyAndThrowsNothing) {
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    Mixer mixer;
    const Device device(mixer);
    EXPECT_FALSE(device.is_open());
    EXPECT_NE(device.fault(), "");
}

} // namespace
} // namespace gloam::audio
