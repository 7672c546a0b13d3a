// A stage that is being edited, with its history.
#pragma once

#include "stage.hpp"

namespace upright::tanks {

class Draft {
public:
    static constexpr std::size_t most_undos = 500;

    explicit Draft(Stage stage) : stage_(std::move(stage)) {}

    [[nodiscard]] const Stage& stage() const { return stage_; }

    /// Starts a change that one undo takes back, and gives the stage to change.
    Stage& begin_change();
    /// A part of the change that has begun. `cell` is the top-left of a square of that side; a mark always has 2.
    void paint(Cell cell, int side, Tile tile);
    void undo() { move(undos_, redos_); }
    void redo() { move(redos_, undos_); }

private:
    void move(std::vector<Stage>& from, std::vector<Stage>& to);

    Stage stage_;
    std::vector<Stage> undos_;
    std::vector<Stage> redos_;
};

}  // namespace upright::tanks
