#include "gloam/render/programs.hpp"

#include <array>

#include "gloam/core/error.hpp"

namespace gloam {

std::string_view embedded_shader(std::string_view name);

namespace {

using Files = std::map<std::string, std::string>;

/// Each is named after its fragment shader.
constexpr std::string_view program_names[] = {"light", "lit_cells", "cells", "quads", "cones", "mural"};

std::string vertex_file_of(std::string_view name) {
    return std::string(name == "light" || name == "lit_cells" ? "cover" : name) + ".vert";
}

Files read_files(const Programs::Source& source) {
    Files files{{"common.glsl", source("common.glsl")}};
    for (const std::string_view name : program_names) {
        for (const std::string& file : {vertex_file_of(name), std::string(name) + ".frag"})
            files[file] = source(file);
    }
    return files;
}

std::string preamble(Switches on) {
    std::string text = "#version 330 core\n";
    const std::pair<bool, const char*> switches[] = {
        {on.isometric, "ISOMETRIC"}, {on.sloped, "SLOPED"},     {on.lit, "LIT"},
        {on.smooth, "SMOOTH"},       {on.graded, "GRADED"},     {on.plain, "PLAIN"},
        {on.solid, "SOLID"},         {on.standing, "STANDING"}, {on.overdraw, "OVERDRAW"}};
    for (const auto& [defined, name] : switches) {
        if (defined) text += std::string("#define ") + name + "\n";
    }
    return text;
}

void attach(GLuint program, GLenum stage, const std::string& file, const Files& files, Switches switches) {
    const std::string text =
        preamble(switches) + "#line 1 1\n" + files.at("common.glsl") + "\n#line 1 0\n" + files.at(file);
    const GLuint shader = glCreateShader(stage);
    const char* start = text.c_str();
    glShaderSource(shader, 1, &start, nullptr);
    glCompileShader(shader);
    // The program keeps it alive from here.
    glAttachShader(program, shader);
    glDeleteShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_TRUE) return;
    std::array<char, 2048> log{};
    glGetShaderInfoLog(shader, GLsizei(log.size()), nullptr, log.data());
    throw Error(file + " (source 1 is common.glsl): " + log.data());
}

GlObject build(std::string_view name, Switches switches, const Files& files) {
    GlObject program(GlObject::Kind::program);
    attach(program, GL_VERTEX_SHADER, vertex_file_of(name), files, switches);
    attach(program, GL_FRAGMENT_SHADER, std::string(name) + ".frag", files, switches);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked != GL_TRUE) {
        std::array<char, 2048> log{};
        glGetProgramInfoLog(program, GLsizei(log.size()), nullptr, log.data());
        throw Error(std::string(name) + " shaders: " + log.data());
    }
    program.label(name);
    glUseProgram(program);
    const std::pair<const char*, Unit> samplers[] = {{"atlas", Unit::atlas},   {"cells", Unit::cells},
                                                     {"shades", Unit::shades}, {"slopes", Unit::slopes},
                                                     {"light", Unit::light},   {"trims", Unit::trims}};
    for (const auto& [sampler, unit] : samplers)
        glUniform1i(glGetUniformLocation(program, sampler), GLint(unit));
    return program;
}

} // namespace

Programs::Programs()
    : files_(read_files([](const std::string& file) { return std::string(embedded_shader(file)); })) {}

GLuint Programs::use(std::string_view name, Switches switches) {
    auto found = programs_.find({name, switches});
    if (found == programs_.end())
        found = programs_.emplace(Key{name, switches}, build(name, switches, files_)).first;
    glUseProgram(found->second);
    return found->second;
}

void Programs::reload(const Source& source) {
    Files files = read_files(source);
    std::map<Key, GlObject> programs;
    for (const auto& [key, old] : programs_) programs.emplace(key, build(key.first, key.second, files));
    // A fault behind a switch that is off now would otherwise show only later, in the middle of a frame.
    for (const std::string_view name : program_names) {
        for (const bool on : {false, true}) build(name, {on, on, on, on, on, on, on, on, on}, files);
    }
    files_ = std::move(files);
    programs_ = std::move(programs);
}

} // namespace gloam
