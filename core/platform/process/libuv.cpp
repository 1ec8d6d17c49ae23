#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <deque>
#include <mutex>
#include <system_error>
#include <utility>

#include <uv.h>

#include <warcast/platform/process.hpp>
#include <warcast/platform/process/family.hpp>

namespace warcast::platform {
namespace {

// In milliseconds.
constexpr std::uint64_t tick = 10;
constexpr std::uint64_t silence_after_prompt = 80;
constexpr std::uint64_t silence_without_prompt = 1000;
constexpr std::uint64_t wait_for_last_output = 1000;

void require_success(int status) {
    if (status < 0) {
        // On Windows, libuv's codes are not those of errno.
        const int error = status == UV_ENOENT ? ENOENT : status == UV_EACCES ? EACCES : -status;
        throw std::system_error(error, std::generic_category(), "cannot run a child process");
    }
}

/// One of a child's standard streams. It is a true pipe: the sockets that uv_spawn would make on Linux cannot
/// be opened as /dev/stdin.
class Pipe {
public:
    Pipe() = default;
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() { close_childs_end(); }

    uv_stdio_container_t open(uv_loop_t& loop, bool child_reads) {
        std::array<uv_file, 2> ends{};
        require_success(
            uv_pipe(ends.data(), child_reads ? 0 : UV_NONBLOCK_PIPE, child_reads ? UV_NONBLOCK_PIPE : 0));
        childs_end_ = ends[child_reads ? 0 : 1];
        uv_pipe_init(&loop, &our_end_, 0);
        require_success(uv_pipe_open(&our_end_, ends[child_reads ? 1 : 0]));
        return {UV_INHERIT_FD, {.fd = childs_end_}};
    }

    void close_childs_end() {
        if (uv_fs_t request{}; childs_end_ >= 0) {
            uv_fs_close(nullptr, &request, childs_end_, nullptr);
            uv_fs_req_cleanup(&request);
            childs_end_ = -1;
        }
    }

    uv_stream_t* stream() { return reinterpret_cast<uv_stream_t*>(&our_end_); }

private:
    uv_pipe_t our_end_{};
    uv_file childs_end_ = -1;
};

/// An event loop that serves one child: its input, its output, its exit and its limits.
class Watcher {
public:
    explicit Watcher(const Process& process) : process_(process), untyped_(process.input) {
        require_success(uv_loop_init(&loop_));
        loop_.data = this;
        uv_timer_init(&loop_, &timer_);
    }

    Watcher(const Watcher&) = delete;
    Watcher& operator=(const Watcher&) = delete;

    ~Watcher() {
        end_family();
        uv_walk(&loop_, [](uv_handle_t* handle, void*) { close_handle(handle); }, nullptr);
        uv_run(&loop_, UV_RUN_DEFAULT);
        uv_loop_close(&loop_);
    }

    ProcessEnd run() {
        spawn();
        uv_timer_start(&timer_, [](uv_timer_t*) {}, tick, tick);
        uv_update_time(&loop_);
        last_activity_ = uv_now(&loop_);
        const std::uint64_t deadline =
            uv_now(&loop_) + static_cast<std::uint64_t>(process_.time_limit.count());
        while (running_ && !end_.flooded && uv_now(&loop_) < deadline) {
            type();
            uv_run(&loop_, UV_RUN_ONCE);
            if (process_.while_waiting) {
                process_.while_waiting();
            }
        }
        const bool cut_short = running_;
        end_family();
        // The pipes close with the family, unless it has passed them to some other process.
        const std::uint64_t last_moment = uv_now(&loop_) + wait_for_last_output;
        while (open_outputs_ > 0 && uv_now(&loop_) < last_moment) {
            uv_run(&loop_, UV_RUN_ONCE);
        }
        return cut_short ? ProcessEnd{.timed_out = !end_.flooded, .flooded = end_.flooded} : end_;
    }

private:
    template <class Handle>
    static Watcher& watcher_of(Handle* handle) {
        return *static_cast<Watcher*>(handle->loop->data);
    }

    static void close_handle(void* handle) {
        if (uv_is_closing(static_cast<uv_handle_t*>(handle)) == 0) {
            uv_close(static_cast<uv_handle_t*>(handle), nullptr);
        }
    }

    void spawn() {
        std::vector<std::string> words = process_.arguments;
        words.insert(words.begin(), process_.program.string());
        std::vector<char*> pointers(words.size() + 1);
        std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
        const std::string folder = process_.folder.string();

        // Children that started together would inherit each other's pipes on Windows, and marks on Linux.
        static std::mutex one_at_a_time;
        const std::lock_guard lock(one_at_a_time);
        std::array streams{
            input_.open(loop_, true), output_.open(loop_, false),
            process_.on_errors ? errors_.open(loop_, false) : uv_stdio_container_t{UV_INHERIT_FD, {.fd = 2}}};
        uv_process_options_t options{};
        options.exit_cb = on_exit;
        options.file = pointers.front();
        options.args = pointers.data();
        options.cwd = folder.empty() ? nullptr : folder.c_str();
        options.stdio_count = static_cast<int>(streams.size());
        options.stdio = streams.data();
        require_success(spawn_family(loop_, child_, options, end_family_));
        running_ = true;

        // The child's end of the input stays open here too, so that typing can never raise SIGPIPE.
        listen_to(output_);
        if (process_.on_errors) {
            listen_to(errors_);
        }
    }

    void listen_to(Pipe& pipe) {
        pipe.close_childs_end();
        require_success(uv_read_start(pipe.stream(), lend_buffer, on_read));
        ++open_outputs_;
    }

    void end_family() {
        if (running_) {
            uv_process_kill(&child_, SIGKILL);
        }
        if (const EndFamily end = std::exchange(end_family_, nullptr)) {
            end_.left_children = end();
        }
        while (running_) {
            uv_run(&loop_, UV_RUN_ONCE);
        }
    }

    /// Types what is due, and closes the input after the last of it.
    void type() {
        const std::uint64_t silence = uv_now(&loop_) - last_activity_;
        if (untyped_.empty()) {
            if (writes_.empty()) {
                close_handle(input_.stream());
            }
        } else if (!process_.waits_for_prompts) {
            type(untyped_.size());
        } else if (silence >= (prompted_ ? silence_after_prompt : silence_without_prompt)) {
            type(std::min(untyped_.find('\n'), untyped_.size() - 1) + 1);
        }
    }

    void type(std::size_t bytes) {
        const uv_buf_t text = uv_buf_init(const_cast<char*>(untyped_.data()), static_cast<unsigned>(bytes));
        untyped_.remove_prefix(bytes);
        prompted_ = false;
        last_activity_ = uv_now(&loop_);
        require_success(uv_write(&writes_.emplace_back(), input_.stream(), &text, 1, on_typed));
    }

    static void on_typed(uv_write_t* write, int /*status*/) {
        Watcher& self = watcher_of(write->handle);
        if (self.untyped_.empty() && write == &self.writes_.back()) {
            close_handle(write->handle);
        }
    }

    static void lend_buffer(uv_handle_t* handle, std::size_t /*suggested*/, uv_buf_t* buffer) {
        auto& bytes = watcher_of(handle).buffer_;
        *buffer = uv_buf_init(bytes.data(), static_cast<unsigned>(bytes.size()));
    }

    static void on_read(uv_stream_t* stream, ssize_t size, const uv_buf_t* buffer) {
        Watcher& self = watcher_of(stream);
        if (size < 0) {
            uv_read_stop(stream);
            --self.open_outputs_;
        } else if (size > 0) {
            const Process& process = self.process_;
            const std::string_view piece(buffer->base, static_cast<std::size_t>(size));
            const std::string_view allowed = piece.substr(0, process.output_limit - self.printed_);
            (stream == self.output_.stream() ? process.on_output : process.on_errors)(allowed);
            self.printed_ += allowed.size();
            self.end_.flooded = allowed.size() < piece.size();
            self.prompted_ = true;
            self.last_activity_ = uv_now(stream->loop);
        }
    }

    static void on_exit(uv_process_t* child, std::int64_t code, int signal) {
        Watcher& self = watcher_of(child);
        self.running_ = false;
        self.end_.exit_code = code;
        self.end_.signal = signal;
        self.end_.crash = crash_name(code, signal);
    }

    const Process& process_;
    uv_loop_t loop_{};
    uv_timer_t timer_{};  // it only wakes the loop
    uv_process_t child_{};
    EndFamily end_family_;
    bool running_ = false;
    ProcessEnd end_;

    Pipe input_;
    std::string_view untyped_;
    std::deque<uv_write_t> writes_;
    bool prompted_ = false;  // whether the child has printed since the last line was typed
    std::uint64_t last_activity_ = 0;

    Pipe output_;
    Pipe errors_;
    int open_outputs_ = 0;
    std::size_t printed_ = 0;
    std::array<char, 1 << 14> buffer_{};
};

}  // namespace

ProcessEnd run_process(const Process& process) { return Watcher(process).run(); }

}  // namespace warcast::platform
