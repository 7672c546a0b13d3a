#include "shell/store/settings_file.hpp"

#include <algorithm>
#include <upright/data/bytes.hpp>

namespace upright::shell {
namespace {

constexpr const char* file_name = "config/settings.json";

bool read_value(const Json& json, const SwitchSetting& /*kind*/) { return json.flag(); }
int read_value(const Json& json, const PercentSetting& kind) { return json.integer(kind.least, kind.most); }
std::string read_value(const Json& json, const LanguageSetting& /*kind*/) { return json.text(); }

void read_layout(const Json& json, Layout layout, Bindings& bindings) {
    for (int action = 0; action < action_count; ++action) {
        const std::optional<Json> codes = json.find(action_ids[action]);
        if (!codes) continue;
        int index = 0;
        for (const Json& item : codes->items(slots_per_action, slots_per_action)) {
            const Code code = item.integer(unbound, highest_code(layout));
            bindings[{layout, static_cast<Action>(action), index++}] = reserved(layout, code) ? unbound : code;
        }
    }
}

std::array<Code, slots_per_action> read_codes(const Json& json) {
    const std::vector<Json> codes = json.items(slots_per_action, slots_per_action);
    const Code highest = highest_code(Layout::alone);
    return {codes[0].integer(unbound, highest), codes[1].integer(unbound, highest)};
}

PadMapping read_mapping(const Json& json) {
    PadMapping mapping;
    for (std::size_t part = 0; part < mapping.size(); ++part) {
        const std::optional<Json> source = json.find(pad_part_ids[part]);
        if (!source) continue;
        mapping[part] = {.kind = static_cast<PadSource::Kind>((*source)["kind"].choice(PadSource::kind_ids)),
                         .index = (*source)["index"].integer(0, PadSource::highest_index),
                         .from = (*source)["from"].integer(-1, 1),
                         .to = (*source)["to"].integer(-1, 8)};
    }
    return mapping;
}

std::vector<Json> members_of(const Json& json, std::string_view key) {
    const std::optional<Json> object = json.find(key);
    return object ? object->members() : std::vector<Json>();
}

Settings decode(const Json& json) {
    Settings settings;
    for (const SettingRow& row : setting_rows) {
        const std::optional<Json> stored = json.find(row.key);
        if (stored) std::visit([&](const auto& kind) { settings.*kind.member = read_value(*stored, kind); }, row.kind);
    }
    settings.initials = json.text_or("initials", "");
    if (const std::optional<Json> layouts = json.find("bindings")) {
        for (int layout = 0; layout < layout_count; ++layout) {
            const std::optional<Json> actions = layouts->find(layout_ids[layout]);
            if (actions) read_layout(*actions, static_cast<Layout>(layout), settings.bindings);
        }
    }
    for (const Json& codes : members_of(json, "actions")) settings.action_bindings[codes.key()] = read_codes(codes);
    for (const Json& pad : members_of(json, "pads")) settings.pad_mappings[pad.key()] = read_mapping(pad);
    return settings;
}

void write_layout(JsonWriter& out, Layout layout, const Bindings& bindings) {
    out.begin_object();
    for (int action = 0; action < action_count; ++action) {
        out.key(action_ids[action]).begin_list();
        for (int index = 0; index < slots_per_action; ++index) {
            out.value(bindings[{layout, static_cast<Action>(action), index}]);
        }
        out.end_list();
    }
    out.end_object();
}

void write_mapping(JsonWriter& out, const PadMapping& mapping) {
    out.begin_object();
    for (std::size_t part = 0; part < mapping.size(); ++part) {
        const PadSource& source = mapping[part];
        if (source.kind == PadSource::Kind::none) continue;
        out.key(pad_part_ids[part]).begin_object().field("kind", PadSource::kind_ids[static_cast<int>(source.kind)]);
        out.field("index", source.index).field("from", source.from).field("to", source.to).end_object();
    }
    out.end_object();
}

std::string encode(const Settings& settings) {
    JsonWriter out = Store::begin_json();
    for (const SettingRow& row : setting_rows) {
        std::visit([&](const auto& kind) { out.field(row.key, settings.*kind.member); }, row.kind);
    }
    out.field("initials", settings.initials);
    out.key("bindings").begin_object();
    for (int layout = 0; layout < layout_count; ++layout) {
        write_layout(out.key(layout_ids[layout]), static_cast<Layout>(layout), settings.bindings);
    }
    out.end_object().key("actions").begin_object();
    for (const auto& [name, codes] : settings.action_bindings) {
        out.key(name).begin_list().value(codes[0]).value(codes[1]).end_list();
    }
    out.end_object().key("pads").begin_object();
    for (const auto& [id, mapping] : settings.pad_mappings) write_mapping(out.key(id), mapping);
    return out.end_object().end_object().text();
}

}  // namespace

void merge(Settings& mine, const Settings& theirs, const Host& host) {
    const Settings usual;
    const auto take = [&](auto member) {
        if (mine.*member == usual.*member) mine.*member = theirs.*member;
    };
    for (const SettingRow& row : setting_rows) {
        if (!row.per_machine) std::visit([&](const auto& kind) { take(kind.member); }, row.kind);
    }
    take(&Settings::initials);
    mine.pad_mappings.insert(theirs.pad_mappings.begin(), theirs.pad_mappings.end());
    for (const auto& [name, codes] : theirs.action_bindings) {
        const auto works_here = [&](Code code) { return code == unbound || host.can_bind(static_cast<Key>(code)); };
        if (std::ranges::all_of(codes, works_here)) mine.action_bindings.emplace(name, codes);
    }
    for (int index = 0; index < layout_count; ++index) {
        const auto layout = static_cast<Layout>(index);
        const std::vector<Slot> slots = slots_of(layout);
        const auto may_take = [&](Slot slot) {
            return mine.bindings[slot] == usual.bindings[slot] && bindable(layout, theirs.bindings[slot], host);
        };
        if (!std::ranges::all_of(slots, may_take)) continue;
        for (const Slot slot : slots) mine.bindings[slot] = theirs.bindings[slot];
    }
}

void SettingsFile::reload() {
    store_.load_json(file_name, [&](const Json& json) {
        Settings stored = decode(json);
        if (seen_.insert(hash_bytes(encode(stored))).second) settings_ = std::move(stored);
    });
}

void SettingsFile::change(const std::function<void(Settings&)>& edit) {
    reload();
    edit(settings_);
    std::string bytes = encode(settings_);
    seen_.insert(hash_bytes(bytes));
    store_.write(file_name, std::move(bytes));
}

}  // namespace upright::shell
