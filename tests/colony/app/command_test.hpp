#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "colony/app/cli/invocation.hpp"

namespace colony {

namespace fs = std::filesystem;

struct Reply {
    int status = 0;
    std::string out;
    std::string errors;
};

inline std::string contents_of(const fs::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

inline std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

/// Runs each test in an empty directory of its own, far from the checkout.
class CommandTest : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_NE(mkdtemp(folder_.data()), nullptr);
        fs::current_path(folder_);
    }
    void TearDown() override {
        fs::current_path(started_in_);
        fs::remove_all(folder_);
    }

    static void write(const fs::path& file, std::string_view bytes) {
        std::ofstream(file, std::ios::binary) << bytes;
    }

    static std::vector<std::string> files_here() {
        std::vector<std::string> names;
        for (const fs::path& file : fs::directory_iterator(".")) names.push_back(file.filename());
        std::ranges::sort(names);
        return names;
    }

    /// The arguments are split at spaces.
    static Reply gloam(const std::string& arguments) {
        std::ostringstream out;
        std::ostringstream errors;
        const int status = run(split(arguments, ' '), out, errors);
        return {status, out.str(), errors.str()};
    }

    /// What a command that must succeed quietly prints.
    static std::string output_of(const std::string& arguments) {
        const Reply reply = gloam(arguments);
        EXPECT_EQ(reply.status, 0) << arguments;
        EXPECT_EQ(reply.errors, "") << arguments;
        return reply.out;
    }

private:
    fs::path started_in_ = fs::current_path();
    std::string folder_ = fs::absolute(testing::TempDir()) / "gloam-test-XXXXXX";
};

} // namespace colony
