#include "colony/files/write_file.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "colony/files/read_file.hpp"
#include "gloam/core/error.hpp"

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
    EXPECT_EQ(read_file(file, 2000), "new");
    EXPECT_EQ(file_count(), 1);
}

TEST_F(WriteFile, KeepsTheOldFileWhenTheWriteFails) {
    write_file(file, "old");
    expect_write_to_fail();
    EXPECT_EQ(read_file(file, 2000), "old");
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
    EXPECT_EQ(read_file(file, 2000), "new");
}

} // namespace
} // namespace colony
