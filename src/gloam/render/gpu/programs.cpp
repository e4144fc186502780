#include "gloam/render/gpu/programs.hpp"

#include <fmt/core.h>

#include <glm/vec3.hpp>
#include <sstream>
#include <vector>

#include "gloam/core/error.hpp"

namespace gloam {

std::string_view embedded_shader(std::string_view name);

namespace {

using Files = Programs::Files;

/// Each fragment shader, and the vertex shader that goes with it.
constexpr std::pair<std::string_view, std::string_view> program_files[] = {
    {"albedo_cells", "page"},
    {"albedo_decals", "ground_sprite"},
    {"backdrop", "backdrop"},
    {"bloom", "bloom_cells"},
    {"bloom_blur", "bloom_cells"},
    {"bloom_source", "bloom_source"},
    {"bounce_cascade", "cover"},
    {"bounce_gather", "cover"},
    {"bounce_tiles", "bounce_tiles"},
    {"cells", "cells"},
    {"cones", "cones"},
    {"fog", "page"},
    {"fog_bank", "fog_bank"},
    {"ground", "ground"},
    {"hill_shadows", "page"},
    {"labels", "labels"},
    {"lamps", "lamps"},
    {"lamps_start", "page"},
    {"lit_cells", "cover"},
    {"mist", "mist"},
    {"mist_blur", "mist"},
    {"mist_ground", "mist_ground"},
    {"mural", "mural"},
    {"mural_depth", "mural_depth"},
    {"quads", "quads"},
    {"rain", "rain"},
    {"relief", "page"},
    {"shading", "shading"},
    {"sight_eyes", "sight_eyes"},
    {"sight_tiles", "page"},
    {"sky_shadows", "sky_shadows"},
    {"sprite_shadows", "ground_sprite"},
    {"sprites", "sprites"},
    {"tile_light", "cover"},
    {"view_cones", "view_cones"},
    {"wall_feet", "page"}};

constexpr std::pair<bool Switches::*, const char*> switch_names[] = {{&Switches::slanted, "SLANTED"},
                                                                     {&Switches::sloped, "SLOPED"},
                                                                     {&Switches::overdraw, "OVERDRAW"},
                                                                     {&Switches::lamplit, "LAMPLIT"},
                                                                     {&Switches::graded, "GRADED"},
                                                                     {&Switches::smooth, "SMOOTH"},
                                                                     {&Switches::decorated, "DECORATED"},
                                                                     {&Switches::lit, "LIT"},
                                                                     {&Switches::plain, "PLAIN"},
                                                                     {&Switches::solid, "SOLID"},
                                                                     {&Switches::soft_edged, "SOFT_EDGED"},
                                                                     {&Switches::standing, "STANDING"},
                                                                     {&Switches::masked, "MASKED"},
                                                                     {&Switches::shafts, "SHAFTS"},
                                                                     {&Switches::baked, "BAKED"},
                                                                     {&Switches::flat_walls, "FLAT_WALLS"},
                                                                     {&Switches::bounce, "BOUNCE"},
                                                                     {&Switches::soft_cones, "SOFT_CONES"},
                                                                     {&Switches::threats, "THREATS"},
                                                                     {&Switches::perspective, "PERSPECTIVE"},
                                                                     {&Switches::boxes, "BOXES"},
                                                                     {&Switches::misty, "MISTY"},
                                                                     {&Switches::water, "WATER"},
                                                                     {&Switches::layered, "LAYERED"},
                                                                     {&Switches::transformed, "TRANSFORMED"},
                                                                     {&Switches::roofs, "ROOFS"},
                                                                     {&Switches::strips, "STRIPS"}};

/// The file that a line includes, or nothing.
std::string included_by(const std::string& line) {
    constexpr std::string_view directive = "#include \"";
    if (!line.starts_with(directive)) return {};
    return line.substr(directive.size(), line.find('"', directive.size()) - directive.size());
}

void read_with_includes(const std::string& file, const Programs::Source& source, Files& files) {
    if (files.contains(file)) return;
    std::istringstream text(files[file] = source(file));
    for (std::string line; std::getline(text, line);) {
        if (const std::string included = included_by(line); !included.empty())
            read_with_includes(included, source, files);
    }
}

Files read_files(const Programs::Source& source) {
    Files files;
    read_with_includes("common.glsl", source, files);
    for (const auto& [fragment, vertex] : program_files) {
        read_with_includes(std::string(fragment) + ".frag", source, files);
        read_with_includes(std::string(vertex) + ".vert", source, files);
    }
    return files;
}

/// GLSL has no includes, and numbers its sources. `sources` gathers their names, and none is included twice.
void append_file(const std::string& file, const Files& files, std::vector<std::string>& sources,
                 std::string& text) {
    if (std::ranges::count(sources, file) > 0) return;
    const std::size_t number = sources.size();
    sources.push_back(file);
    text += fmt::format("#line 1 {}\n", number);
    std::istringstream lines(files.at(file));
    int count = 0;
    for (std::string line; std::getline(lines, line);) {
        ++count;
        if (const std::string included = included_by(line); !included.empty()) {
            append_file(included, files, sources, text);
            line = fmt::format("#line {} {}", count + 1, number);
        }
        text += line + '\n';
    }
}

void attach(GLuint program, GLenum stage, const std::string& file, const Files& files, Switches switches) {
    std::string text = is_opengl_es() ? "#version 300 es\nprecision highp float; precision highp int;"
                                        "precision highp sampler2D; precision highp usampler2D;\n"
                                      : "#version 330 core\n";
    for (const auto& [member, name] : switch_names) {
        if (switches.*member) text += fmt::format("#define {}\n", name);
    }
    std::vector<std::string> sources;
    append_file("common.glsl", files, sources, text);
    append_file(file, files, sources, text);
    const GLuint shader = glCreateShader(stage);
    const char* start = text.c_str();
    glShaderSource(shader, 1, &start, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 2048> log{};
    if (compiled != GL_TRUE) glGetShaderInfoLog(shader, GLsizei(log.size()), nullptr, log.data());
    // The program keeps it alive from here, though in WebGL it can no longer be asked anything.
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == GL_TRUE) return;
    std::string key;
    for (std::size_t i = 0; i < sources.size(); ++i)
        key += fmt::format("{}{} is {}", i == 0 ? "" : ", ", i, sources[i]);
    throw Error(fmt::format("{} (source {}): {}", file, key, log.data()));
}

GlObject build(std::string_view name, Switches switches, const Files& files) {
    const auto pair = std::ranges::find(program_files, name, [](const auto& entry) { return entry.first; });
    GlObject program(GlObject::Kind::program);
    attach(program, GL_VERTEX_SHADER, std::string(pair->second) + ".vert", files, switches);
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
    for (std::size_t unit = 0; unit < unit_names.size(); ++unit)
        Program(program).set(unit_names[unit], int(unit));
    return program;
}

} // namespace

const Program& Program::set(const char* uniform, int value) const {
    glUniform1i(glGetUniformLocation(name_, uniform), value);
    return *this;
}

const Program& Program::set(const char* uniform, float value) const {
    glUniform1f(glGetUniformLocation(name_, uniform), value);
    return *this;
}

const Program& Program::set(const char* uniform, glm::ivec2 value) const {
    glUniform2iv(glGetUniformLocation(name_, uniform), 1, &value.x);
    return *this;
}

const Program& Program::set(const char* uniform, glm::ivec4 value) const {
    glUniform4iv(glGetUniformLocation(name_, uniform), 1, &value.x);
    return *this;
}

const Program& Program::set(const char* uniform, glm::vec2 value) const {
    glUniform2fv(glGetUniformLocation(name_, uniform), 1, &value.x);
    return *this;
}

const Program& Program::set(const char* uniform, glm::vec3 value) const {
    glUniform3fv(glGetUniformLocation(name_, uniform), 1, &value.x);
    return *this;
}

const Program& Program::set(const char* uniform, glm::vec4 value) const {
    glUniform4fv(glGetUniformLocation(name_, uniform), 1, &value.x);
    return *this;
}

const Program& Program::set(const char* uniform, const glm::mat2& value) const {
    glUniformMatrix2fv(glGetUniformLocation(name_, uniform), 1, GL_FALSE, &value[0].x);
    return *this;
}

Programs::Programs()
    : files_(read_files([](const std::string& file) { return std::string(embedded_shader(file)); })) {}

Program Programs::use(std::string_view name, Switches switches) {
    auto found = programs_.find({name, switches});
    if (found == programs_.end())
        found = programs_.emplace(Key{name, switches}, build(name, switches, files_)).first;
    glUseProgram(found->second);
    return Program(found->second);
}

void Programs::reload(const Source& source) {
    Files files = read_files(source);
    std::map<Key, GlObject> programs;
    for (const auto& [key, old] : programs_) programs.emplace(key, build(key.first, key.second, files));
    // A fault behind a switch that is off now would otherwise show only later, in the middle of a frame.
    Switches all_on;
    for (const auto& [member, name] : switch_names) all_on.*member = true;
    for (const auto& [name, vertex] : program_files) {
        for (const Switches switches : {Switches{}, all_on}) build(name, switches, files);
    }
    files_ = std::move(files);
    programs_ = std::move(programs);
}

} // namespace gloam
