#include "Watched.h"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <ctime>
#include <fstream>
#include <set>
#include <stdexcept>
#include <thread>

namespace sudoku::bench {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

struct Watched::Server {
    std::unique_ptr<Display, int (*)(Display*)> connection{XOpenDisplay(nullptr), XCloseDisplay};
    Display* display = connection.get();
    Window window = 0;
    Damage damage = 0;

    unsigned long property(Window owner, const char* name) const {
        Atom type = 0;
        int format = 0;
        unsigned long count = 0;
        unsigned long left = 0;
        unsigned char* data = nullptr;
        XGetWindowProperty(display, owner, XInternAtom(display, name, 0), 0, 1, 0, AnyPropertyType,
                           &type, &format, &count, &left, &data);
        const unsigned long value = count > 0 ? *reinterpret_cast<unsigned long*>(data) : 0;
        XFree(data);
        return value;
    }

    /// Whether the window of that process is active and more than a blank ground down its middle.
    bool isPainted(int process) {
        window = property(DefaultRootWindow(display), "_NET_ACTIVE_WINDOW");
        XWindowAttributes shape{};
        if (window == 0 || property(window, "_NET_WM_PID") != static_cast<unsigned long>(process) ||
            XGetWindowAttributes(display, window, &shape) == 0) {
            return false;
        }
        XImage* const column = XGetImage(display, window, shape.width / 2, shape.height / 4, 1,
                                         shape.height / 2, AllPlanes, ZPixmap);
        if (column == nullptr) {
            return false;
        }
        std::set<unsigned long> colours;
        for (int y = 0; y < column->height; ++y) {
            colours.insert(XGetPixel(column, 0, y));
        }
        XDestroyImage(column);
        return colours.size() > 2;
    }

    void setKeys(const std::vector<std::string>& names, bool down) const {
        for (const std::string& name : names) {
            XTestFakeKeyEvent(display, XKeysymToKeycode(display, XStringToKeysym(name.c_str())),
                              down ? 1 : 0, 0);
        }
    }
};

Watched::Watched(std::vector<std::string> command) : server_(std::make_unique<Server>()) {
    if (server_->display == nullptr) {
        throw std::runtime_error("there is no display");
    }
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; }); // Windows come and go.
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index) {
        arguments[index] = command[index].data();
    }
    const Clock::time_point start = Clock::now();
    if (posix_spawnp(&process_, arguments[0], nullptr, nullptr, arguments.data(), environ) != 0) {
        throw std::runtime_error(command[0] + " cannot be started");
    }
    while (!server_->isPainted(process_)) {
        if (Clock::now() - start > 20s) {
            kill(process_, SIGKILL);
            throw std::runtime_error(command[0] + " shows no window");
        }
        std::this_thread::sleep_for(1ms);
    }
    firstPaint_ = Clock::now() - start;
}

Watched::~Watched() {
    kill(process_, SIGTERM);
    waitpid(process_, nullptr, 0);
}

Milliseconds Watched::press(const std::vector<std::string>& keys) {
    Display* const display = server_->display;
    if (int unused = 0;
        server_->damage == 0 && XDamageQueryExtension(display, &unused, &unused) != 0) {
        server_->damage = XDamageCreate(display, server_->window, XDamageReportRawRectangles);
    }
    std::this_thread::sleep_for(120ms); // A quick typist
    XSync(display, 1);

    const Clock::time_point start = Clock::now();
    server_->setKeys(keys, true);
    server_->setKeys(keys, false);
    pollfd socket{ConnectionNumber(display), POLLIN, 0};
    while (XPending(display) == 0) {
        if (poll(&socket, 1, 5000) <= 0) {
            throw std::runtime_error(keys.back() + " changed nothing");
        }
    }
    return Clock::now() - start;
}

double Watched::residentMebibytes() const {
    std::ifstream file("/proc/" + std::to_string(process_) + "/statm");
    double pages = 0;
    file >> pages >> pages;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

Milliseconds Watched::processorTime() const {
    clockid_t clock = 0;
    timespec time{};
    if (clock_getcpuclockid(process_, &clock) != 0 || clock_gettime(clock, &time) != 0) {
        throw std::runtime_error("the program has gone");
    }
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace sudoku::bench
