#include "colony/files/write_file.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <fstream>

#include "gloam/core/error.hpp"
#include "gloam/import/read_file.hpp"

namespace colony {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// While it lives, writes fail past this size, as they would on a full disk.
class SizeLimit {
public:
    explicit SizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit lowered{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &lowered);
    }
    ~SizeLimit() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

class WriteFile : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_NE(mkdtemp(folder.data()), nullptr);
        file = fs::path(folder) / "save";
    }
    void TearDown() override { fs::remove_all(folder); }

    [[nodiscard]] auto file_count() const { return std::distance(fs::directory_iterator(folder), {}); }

    void expect_write_to_fail() const {
        const auto write_too_much = [&] {
            const SizeLimit limit(100);
            write_file(file, std::string(1000, 'x'));
        };
        EXPECT_THAT(write_too_much,
                    ThrowsMessage<gloam::Error>(AllOf(HasSubstr(file.string()), HasSubstr("too large"))));
    }

    std::string folder = fs::path(testing::TempDir()) / "gloam-test-XXXXXX";
    fs::path file;
};

TEST_F(WriteFile, ReplacesTheOldFile) {
    write_file(file, "the old one");
    write_file(file, "new");
    EXPECT_EQ(gloam::read_file(file, 2000), "new");
    EXPECT_EQ(file_count(), 1);
}

TEST_F(WriteFile, KeepsTheOldFileWhenTheWriteFails) {
    write_file(file, "old");
    expect_write_to_fail();
    EXPECT_EQ(gloam::read_file(file, 2000), "old");
    EXPECT_EQ(file_count(), 1);
}

TEST_F(WriteFile, LeavesNothingWhenAFirstWriteFails) {
    expect_write_to_fail();
    EXPECT_EQ(file_count(), 0);
}

TEST_F(WriteFile, KeepsTheOldFilesPermissions) {
    constexpr fs::perms private_to_owner = fs::perms::owner_read | fs::perms::owner_write;
    write_file(file, "old");
    fs::permissions(file, private_to_owner);
    write_file(file, "new");
    EXPECT_EQ(fs::status(file).permissions(), private_to_owner);
}

TEST_F(WriteFile, FollowsALink) {
    const fs::path link = fs::path(folder) / "link";
    write_file(file, "old");
    fs::create_symlink(file, link);
    write_file(link, "new");
    EXPECT_TRUE(fs::is_symlink(link));
    EXPECT_EQ(gloam::read_file(file, 2000), "new");
}

TEST_F(WriteFile, CreatesWhatADanglingLinkNames) {
    const fs::path link = fs::path(folder) / "link";
    fs::create_symlink("save", link);
    write_file(link, "new");
    EXPECT_TRUE(fs::is_symlink(link));
    EXPECT_EQ(gloam::read_file(file, 2000), "new");

    fs::create_symlink("loop", fs::path(folder) / "loop");
    EXPECT_THAT([&] { write_file(fs::path(folder) / "loop", "new"); },
                ThrowsMessage<gloam::Error>(HasSubstr("links")));
}

TEST_F(WriteFile, WritesThroughAnOpenDescriptorWhereverItIsRedirected) {
    write_file(file, "before ");
    const int descriptor = open(file.c_str(), O_WRONLY | O_APPEND);
    // This is how /dev/stdout leads to descriptor 1.
    const fs::path link = fs::path(folder) / "stdout";
    fs::create_symlink("/dev/fd/" + std::to_string(descriptor), link);
    require_writable(link);
    write_file(link, "ours");
    ASSERT_EQ(write(descriptor, " after", 6), 6);
    close(descriptor);
    EXPECT_EQ(gloam::read_file(file, 2000), "before ours after");
    EXPECT_THROW(require_writable(link), gloam::Error);
}

TEST_F(WriteFile, RemovesOnlyTheDraftsOfWritersThatAreGone) {
    const auto draft = [&](const std::string& writer) {
        fs::path path = fs::path(folder) / (".gloam-" + writer + ".part");
        std::ofstream(path) << "half";
        return path;
    };
    const fs::path dead = draft("2000000000"), alive = draft(std::to_string(getppid())), old = draft("1");
    const fs::path not_ours = draft("notes");
    for (const fs::path& path : {old, not_ours})
        fs::last_write_time(path, fs::file_time_type::clock::now() - std::chrono::hours(48));
    write_file(file, "new");
    EXPECT_FALSE(exists(dead) || exists(old));
    EXPECT_TRUE(exists(alive) && exists(not_ours));
}

TEST_F(WriteFile, KnowsOneFileByAllItsNames) {
    fs::create_directory_symlink(".", fs::path(folder) / "here");
    fs::create_symlink("save", fs::path(folder) / "link");
    for (int exists = 0; exists < 2; ++exists) {
        EXPECT_TRUE(is_same_file(file, fs::relative(file)));
        EXPECT_TRUE(is_same_file(file, fs::path(folder) / "here/link"));
        EXPECT_FALSE(is_same_file(file, fs::path(folder) / "other"));
        write_file(file, "now it does");
    }
}

} // namespace
} // namespace colony
