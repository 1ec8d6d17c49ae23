#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>

#include <uv.h>

#include <warcast/platform/process.hpp>

namespace warcast::platform {
namespace {

void require_success(int status) {
    if (status < 0) {
        throw std::system_error(-status, std::generic_category(), "cannot run a child process");
    }
}

/// An event loop that watches one child: its output, its exit and its time limit.
class Watcher {
public:
    explicit Watcher(const Process& process) : process_(process) {
        require_success(uv_loop_init(&loop_));
        loop_.data = this;
        uv_pipe_init(&loop_, &output_, 0);
        uv_timer_init(&loop_, &timer_);
    }

    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;

    ~Watcher() {
        uv_walk(&loop_, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
        uv_run(&loop_, UV_RUN_DEFAULT);
        uv_loop_close(&loop_);
    }

    ProcessEnd run() {
        spawn();
        uv_read_start(output(), lend_buffer, on_read);
        uv_timer_start(&timer_, on_time_limit, static_cast<std::uint64_t>(process_.time_limit.count()), 0);
        uv_unref(reinterpret_cast<uv_handle_t*>(&timer_));  // the timer alone must not keep the loop running
        uv_run(&loop_, UV_RUN_DEFAULT);
        return end_;
    }

private:
    template <class Handle>
    static Watcher& watcher_of(Handle* handle) {
        return *static_cast<Watcher*>(handle->loop->data);
    }

    uv_stream_t* output() { return reinterpret_cast<uv_stream_t*>(&output_); }

    void spawn() {
        std::vector<std::string> words = process_.arguments;
        words.insert(words.begin(), process_.program.string());
        std::vector<char*> pointers(words.size() + 1);
        std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
        std::array<uv_stdio_container_t, 3> streams{{
            {UV_IGNORE, {}},
            {static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE), {.stream = output()}},
            {UV_INHERIT_FD, {.fd = 2}},
        }};
        uv_process_options_t options{};
        options.exit_cb = on_exit;
        options.file = pointers.front();
        options.args = pointers.data();
        options.stdio_count = static_cast<int>(streams.size());
        options.stdio = streams.data();
        require_success(uv_spawn(&loop_, &child_, &options));
    }

    static void lend_buffer(uv_handle_t* handle, std::size_t /*suggested*/, uv_buf_t* buffer) {
        auto& bytes = watcher_of(handle).buffer_;
        *buffer = uv_buf_init(bytes.data(), static_cast<unsigned>(bytes.size()));
    }

    static void on_read(uv_stream_t* stream, ssize_t size, const uv_buf_t* buffer) {
        if (size < 0) {
            uv_read_stop(stream);
        } else {
            watcher_of(stream).process_.on_output({buffer->base, static_cast<std::size_t>(size)});
        }
    }

    static void on_exit(uv_process_t* child, std::int64_t code, int signal) {
        ProcessEnd& end = watcher_of(child).end_;
        end.exit_code = code;
        end.crash = crash_name(code, signal);
    }

    /// The output is given up too, since a process that the child started may hold it open.
    static void on_time_limit(uv_timer_t* timer) {
        Watcher& self = watcher_of(timer);
        uv_read_stop(self.output());
        if (uv_is_active(reinterpret_cast<uv_handle_t*>(&self.child_)) != 0) {
            self.end_.timed_out = true;
            uv_process_kill(&self.child_, SIGKILL);
        }
    }

    const Process& process_;
    uv_loop_t loop_{};
    uv_process_t child_{};
    uv_pipe_t output_{};
    uv_timer_t timer_{};
    std::array<char, 1 << 14> buffer_{};
    ProcessEnd end_;
};

}  // namespace

ProcessEnd run_process(const Process& process) { return Watcher(process).run(); }

}  // namespace warcast::platform
