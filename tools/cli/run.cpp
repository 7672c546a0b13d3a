// How the commands are spelled.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <chrono>
#include <upright/data/text.hpp>

#include "cli/commands.hpp"
#include "cli/develop.hpp"

namespace upright {
namespace cli {
namespace {

constexpr int bad_input = 1;
constexpr int wrong_use = 2;

/// Decimal digits alone: left to itself, the parser would read 010 as octal and -1 as the largest seed.
CLI::Validator whole_number(std::uint64_t most) {
    return {[most](std::string& text) {
                std::uint64_t value = 0;
                const char* end = text.data() + text.size();
                const auto [stop, fault] = std::from_chars(text.data(), end, value);
                if (fault != std::errc() || stop != end || value > most) {
                    return fmt::format("{} is not a whole number from 0 to {}", in_quotes(text), most);
                }
                text = std::to_string(value);
                return std::string();
            },
            ""};
}

/// Gives the fault, if there is one.
std::string check_date(const std::string& text) {
    const auto part = [&](int first, int digits) { return std::stoi(text.substr(first, digits)); };
    const bool digits = text.size() == 8 && text.find_first_not_of("0123456789") == std::string::npos;
    if (digits && (std::chrono::year(part(0, 4)) / part(4, 2) / part(6, 2)).ok()) return "";
    return fmt::format("{} is not a date such as 20270131", in_quotes(text));
}

class CommandLine {
public:
    explicit CommandLine(const Cabinet& cabinet)
        : cabinet_(cabinet),
          app_(fmt::format("{}: with no command, opens the window.", cabinet.title), std::string(cabinet.id)) {
        app_.set_version_flag("--version", fmt::format("{} {}", cabinet.id,
                                                       only_game() ? "on Upright " UPRIGHT_VERSION : UPRIGHT_VERSION));
        app_.require_subcommand(0, 1);
        add_play();
        add_list();
        add_sim();
        add_replay();
        add_open();
        for (const ToolCartridge& tool : cabinet.tools) add_tool(tool);
        add_view();
        if (!only_game()) add_new();
    }

    int run(int argc, char** argv) {
        if (argc > 0) started_as_ = argv[0];
        try {
            if (argc > 1 && argv[1][0] != '-') check_command(argv[1]);
            app_.parse(argc, argv);
        } catch (const CLI::Success& done) {
            return app_.exit(done);
        } catch (const CLI::ParseError& error) {
            const auto given = app_.get_subcommands();
            fmt::print(stderr, "{0}: {1} (see `{0} {2}--help`)\n", cabinet_.id, error.what(),
                       given.empty() ? "" : given[0]->get_name() + " ");
            return wrong_use;
        }
        if (app_.get_subcommands().empty())
            show_and_watch(cabinet_, launch::Home{}, only_game() ? only_game()->info.id : "", started_as_);
        return 0;
    }

private:
    [[nodiscard]] const Cartridge* only_game() const {
        const auto games = cabinet_.cartridges();
        return games.size() == 1 ? games[0] : nullptr;
    }

    void check_command(std::string_view name) const {
        std::vector<std::string_view> names;
        for (const CLI::App* command : app_.get_subcommands({})) names.emplace_back(command->get_name());
        if (std::count(names.begin(), names.end(), name) == 0)
            throw CLI::ParseError(unknown_name("command", name, names), wrong_use);
    }

    static CLI::Option* add_file(CLI::App& command, const std::string& name, std::string& path, const std::string& help,
                                 const std::string& kind = "FILE") {
        const CLI::Validator named([](const std::string& text) { return text.empty() ? "the name is empty" : ""; }, "");
        return command.add_option(name, path, help)->type_name(kind)->check(named);
    }

    template <class Number>
    static CLI::Option* add_number(CLI::App& command, const std::string& name, Number& value, std::uint64_t most,
                                   const std::string& help) {
        return command.add_option(name, value, help)->type_name("N")->transform(whole_number(most));
    }

    void add_game(CLI::App& command, GameArguments& game) const {
        if (only_game()) game.id = only_game()->info.id;
        command.add_option("GAME", game.id, "A game's id, as `list` gives it")->type_name("")->required(!only_game());
        add_file(command, "--level", game.level, "Play this level");
        command.add_option("-o,--option", game.options, "A mode or setting, as `list GAME` gives them")
            ->type_name("NAME=CHOICE")
            ->allow_extra_args(false);
    }

    void add_play() {
        CLI::App& command = *app_.add_subcommand("play", "Open a game");
        add_game(command, play_);
        add_file(command, "--assets", play_.assets,
                 "Take the game's assets from here, and reload each one that is saved", "FOLDER");
        command.callback([this] { play(cabinet_, play_, started_as_); });
    }

    void add_list() {
        CLI::App& command = *app_.add_subcommand("list", "List the games, or one game's options");
        command.add_option("GAME", play_.id, "A game's id")->type_name("");
        command.callback([this, &command] { list(cabinet_, command.count("GAME") > 0 ? play_.id : ""); });
    }

    void add_sim() {
        CLI::App& command = *app_.add_subcommand("sim", "Play a game without a display, and print how it ends as JSON");
        add_game(command, sim_.game);
        add_number(command, "--seed", sim_.seed, UINT64_MAX, "Of the random numbers (default 1)");
        // The last transform to be added is the first to run.
        add_number(command, "--date", sim_.date, 99'991'231, "The day of a daily challenge")
            ->type_name("YYYYMMDD")
            ->transform(CLI::Validator(check_date, ""));
        CLI::Option* saved =
            command.add_option("--saved", sim_.saved, "A lasting value, as JSON or as plain text: gold=100")
                ->type_name("NAME=VALUE")
                ->allow_extra_args(false);
        add_file(command, "--checkpoint", sim_.checkpoint, "Begin at the last checkpoint of this replay")
            ->excludes(saved)
            ->excludes("--seed", "--date", "--level", "--option");
        CLI::Option* keys =
            add_file(command, "--keys", sim_.keys, "Buttons, in lines like `30 left fire`; stops when they run out");
        CLI::Option* bot = command.add_flag("--bot", sim_.bot, "Let the game's bot play")->excludes(keys);
        command.add_flag("--mash", sim_.mash, "Press random buttons")->excludes(keys)->excludes(bot);
        add_number(command, "--ticks", sim_.ticks, Match::max_ticks,
                   "Stop after this many (default 3600, or 1000000 with --bot)");
        command.add_flag("--trace", sim_.trace, "Print a line for every tick");
        command.add_flag("--check", sim_.check, "Fail if the game is not deterministic");
        add_file(command, "--record", sim_.record, "Write a replay");
        add_file(command, "--screenshot", sim_.screenshot, "Write the last frame", "PNG");
        command
            .add_option("--language", sim_.language, "Of the screenshot: one that the game has, such as de or zh_CN")
            ->type_name("TAG");
        command.callback([this] { sim(cabinet_, sim_); });
    }

    void add_replay() {
        CLI::App& command = *app_.add_subcommand("replay", "Show, check or export a replay");
        add_file(command, "FILE", replay_.file, "A replay", "")->required();
        command.add_flag("--verify", replay_.verify, "Check it without a display, and print how it ends as JSON");
        command.add_flag("--trace", replay_.trace, "Check it, and print a line for every tick");
        CLI::Option* gif = add_file(command, "--gif", replay_.gif, "Write it as an animated GIF");
        add_number(command, "--from", replay_.from, Match::max_ticks, "The GIF's first tick")->needs(gif);
        add_number(command, "--to", replay_.to, Match::max_ticks, "The GIF's last tick")->needs(gif);
        command.callback([this] { replay(cabinet_, replay_); });
    }

    void add_open() {
        CLI::App& command = *app_.add_subcommand("open", "Open a replay, level, document, backup or link");
        add_file(command, "FILE", file_.file, "A file of any of these kinds, or a link", "")->required();
        command.callback([this] { open(cabinet_, file_.file); });
    }

    void add_tool(const ToolCartridge& tool) {
        CLI::App& command = *app_.add_subcommand(std::string(tool.id), std::string(tool.blurb));
        CLI::Option* file = add_file(command, "FILE", file_.file, "Open this file", "");
        if (tool.report)
            command.add_flag("--report", file_.report, "Print what is in the file, without a display")->needs(file);
        add_file(command, "--screenshot", file_.screenshot, "Write its first frame, without a display", "PNG");
        command.callback([this, &tool] { use_tool(cabinet_, tool, file_); });
    }

    void add_view() {
        CLI::App& command = *app_.add_subcommand(
            "view", "Show a map, pattern or sheet, or play a sound, reloading it when it is saved");
        add_file(command, "FILE", file_.file, "From Tiled, BulletML or Aseprite", "")->required();
        command.add_flag("--report", file_.report, "Print a JSON summary, without a display");
        add_file(command, "--screenshot", file_.screenshot, "Write a picture of it, without a display", "PNG");
        command.callback([this] { view(cabinet_, file_); });
    }

    void add_new() {
        CLI::App& command = *app_.add_subcommand("new", "Start a game of your own");
        add_file(command, "FOLDER", file_.file, "A new or empty folder, whose name becomes the game's id", "")
            ->required();
        command.callback([this] { new_project(file_.file); });
    }

    const Cabinet& cabinet_;
    CLI::App app_;
    GameArguments play_;
    SimArguments sim_;
    ReplayArguments replay_;
    FileArguments file_;
    std::string started_as_;
};

}  // namespace
}  // namespace cli

int run(const Cabinet& cabinet, int argc, char** argv) {
    try {
        const int status = cli::CommandLine(cabinet).run(argc, argv);
        cli::flush_printed();
        return status;
    } catch (const std::exception& error) {
        std::fflush(stdout);
        fmt::print(stderr, "{}: {}\n", cabinet.id, error.what());
        return dynamic_cast<const cli::WrongUse*>(&error) ? cli::wrong_use : cli::bad_input;
    }
}

}  // namespace upright
