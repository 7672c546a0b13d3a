// What the names of an export's frames say. Aseprite's own form is "hero (hat) #run 3.aseprite", where the layer, the
// tag and the number may each be absent. An artist may also choose any other form.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "draw/sheets/tags.hpp"

namespace upright::sheets {

struct Label {
    std::string layer;
    std::string tag;
    std::optional<int> number;

    friend auto operator<=>(const Label&, const Label&) = default;
};

using Names = std::span<const std::string_view>;

/// Gives nothing unless all the names have Aseprite's own form, and one title.
[[nodiscard]] std::optional<std::vector<Label>> usual_labels(Names frames, const std::vector<Tag>& tags);

/// Looks in each name for one of the tags, one of the layers, and a number.
[[nodiscard]] std::vector<Label> custom_labels(Names frames, Names tags, Names layers);

}  // namespace upright::sheets
