// Reads the files in stages/, with the enemies, paths, guns and patterns that they name. It reads only what a stage
// uses, because every file that is read goes into the replay.
#pragma once

#include <map>
#include <upright/play/setup.hpp>

#include "barrage/rules/stage.hpp"

namespace upright::barrage {

class StageReader {
public:
    explicit StageReader(Setup& setup);

    /// Stages count from 0. Throws Error, naming the file and the place, for anything that the rules could not play.
    [[nodiscard]] Stage read(int index);

private:
    [[nodiscard]] std::vector<Spawn> read_formations(const Json& json);
    void add_formation(const Json& json, std::vector<Spawn>& spawns);
    [[nodiscard]] BossType read_boss(const Json& json, int stage_index, bool is_mid_boss);
    [[nodiscard]] const Pattern& pattern(const std::string& file);
    [[nodiscard]] std::shared_ptr<const Path> path(const std::string& name);

    Setup& setup_;
    Json enemies_file_;
    std::map<std::string, Pattern> patterns_;
    std::map<std::string, std::shared_ptr<const Path>> paths_;
};

}  // namespace upright::barrage
