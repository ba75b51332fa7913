// Times `ninefold-cli solve` and other solvers as whole processes, in turns.
//
//     bench_solver [--peer COMMAND]... FILE...
//
// COMMAND is split at spaces. It gets FILE on standard input and in place of a word "{}".

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <iterator>
#include <limits>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

constexpr const char* DEFAULT_PEER = "qqwing --solve --count-solutions --one-line";
constexpr int MOST_RUNS = 51;
constexpr double SECONDS_FOR_EACH = 5;

#ifdef __APPLE__
constexpr double RSS_UNITS_IN_MIB = 1024 * 1024;
#else
constexpr double RSS_UNITS_IN_MIB = 1024;
#endif

/// A solver, and its best times on one file.
struct Entrant {
    std::string name;
    std::vector<std::string> command;
    double processor = std::numeric_limits<double>::max();
    double wall = std::numeric_limits<double>::max();
    double mebibytes = 0;
    double spent = 0;
};

Entrant ours(const std::string& threads) {
    return {"ninefold-cli solve --threads " + threads,
            {NINEFOLD_CLI, "solve", "--threads", threads, "{}"}};
}

Entrant peer(const std::string& command) {
    std::istringstream words(command);
    return {command, {std::istream_iterator<std::string>(words), {}}};
}

double secondsOf(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

[[noreturn]] void become(std::vector<std::string> command, const std::string& file) {
    std::ranges::replace(command, std::string("{}"), file);
    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](auto& word) { return word.data(); });
    if (!command.empty() && dup2(open(file.c_str(), O_RDONLY), STDIN_FILENO) >= 0 &&
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO) >= 0) {
        execvp(arguments[0], arguments.data());
    }
    _exit(127);
}

void runOnce(Entrant& entrant, const std::string& file) {
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
        become(entrant.command, file);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
        throw std::runtime_error(entrant.name + " failed on " + file);
    }
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
    entrant.processor =
        std::min(entrant.processor, secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime));
    entrant.wall = std::min(entrant.wall, wall.count());
    entrant.mebibytes =
        std::max(entrant.mebibytes, static_cast<double>(usage.ru_maxrss) / RSS_UNITS_IN_MIB);
    entrant.spent += wall.count();
}

void race(std::vector<Entrant> entrants, const std::string& file) {
    std::ifstream stream(file);
    const auto puzzles =
        static_cast<double>(std::count(std::istreambuf_iterator<char>(stream), {}, '\n'));
    for (int run = 0; run < MOST_RUNS; ++run) {
        for (Entrant& entrant : entrants) {
            if (entrant.spent < SECONDS_FOR_EACH) {
                runOnce(entrant, file);
            }
        }
    }
    std::printf("%s: %.0f puzzles, microseconds for each in the best run\n", file.c_str(), puzzles);
    std::printf("  processor       wall  processor/ours     MiB\n");
    for (const Entrant& entrant : entrants) {
        std::printf("%11.3f%11.3f%16.2f%8.1f  %s\n", entrant.processor * 1e6 / puzzles,
                    entrant.wall * 1e6 / puzzles, entrant.processor / entrants[0].processor,
                    entrant.mebibytes, entrant.name.c_str());
    }
    std::printf("  two threads are %.2f times as fast as one\n",
                entrants[0].wall / entrants[1].wall);
}

} // namespace

int main(int count, char** values) try {
    std::span<char*> arguments(values + 1, values + count);
    std::vector entrants{ours("1"), ours("2")};
    for (; arguments.size() >= 2 && arguments[0] == std::string("--peer");
         arguments = arguments.subspan(2)) {
        entrants.push_back(peer(arguments[1]));
    }
    if (entrants.size() == 2) {
        entrants.push_back(peer(DEFAULT_PEER));
    }
    if (arguments.empty()) {
        throw std::invalid_argument("usage: bench_solver [--peer COMMAND]... FILE...");
    }
    for (const char* file : arguments) {
        race(entrants, file);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
