// A tool's documents as cards with pictures, and what can be done with one of them.
#include "shell/screens/documents.hpp"

#include <upright/replay/replay.hpp>

#include "shell/link.hpp"
#include "shell/screens/page.hpp"
#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

/// A document as the menus show it.
struct Preview {
    std::string name;
    std::optional<Canvas> picture;
    /// Why it cannot be opened.
    std::string fault;
    /// The user's own file that it came from.
    std::string path;
};

std::shared_ptr<Workspace> spare_workspace(Context& context, const ToolCartridge& tool) {
    return std::make_shared<Workspace>(context, tool, tool.open(std::nullopt));
}

Preview preview_of(const Context& context, const Workspace& workspace, Vec2 room) {
    const Assets& assets = workspace.cartridge().assets;
    Canvas whole(Tool::canvas_size, &assets.art(), &assets.words(context.tr.language()));
    const Rect part = workspace.document().draw_picture(whole);
    const float scale = std::min(room.x / part.w, room.y / part.h);
    const Cell size = cell_of(part.size() * scale + Vec2(0.5, 0.5));
    Canvas picture({size.x, size.y});
    picture.draw(whole, {-part.corner() * scale, Vec2(Tool::canvas_size) * scale});
    const std::optional<Origin>& origin = workspace.autosave().origin();
    return {workspace.title(), std::move(picture), "", origin ? origin->path : ""};
}

Preview load_preview(const Context& context, Workspace& spare, const StoredDocument& stored, Vec2 room) {
    Preview faulty{.name = spare.folder().name_of(stored.stem)};
    try {
        spare.load(stored);
        return preview_of(context, spare, room);
    } catch (const NewerVersion&) {
        faulty.fault = context.tr("It is from a newer version.");
    } catch (const Error& error) {
        faulty.fault = error.what();
    }
    return faulty;
}

void paint_picture(Painter& painter, const Preview& preview, Rect area) {
    painter.fill(area, colors::black);
    if (preview.picture) painter.picture(*preview.picture, centered_in(area, Vec2(preview.picture->size())));
    if (!preview.fault.empty()) painter.icon("warning", area.center(), colors::amber, 2);
}

class DocumentList final : public Page {
public:
    DocumentList(Context& context, std::shared_ptr<Workspace> workspace)
        : Page(context, accent_of(context, workspace->cartridge())), workspace_(std::move(workspace)) {
        // Wide pictures get fewer and wider cards.
        constexpr Vec2 wide{187, 92};
        const Preview sample = preview_of(context, *workspace_, wide);
        if (!sample.picture || sample.picture->size().w < wide.x) return;
        picture_size_ = Vec2(sample.picture->size());
        columns_ = 3;
    }

    void show() override {
        std::vector<Card> old = std::exchange(cards_, {});
        for (const StoredDocument& stored : workspace_->folder().list()) {
            const auto same =
                std::ranges::find_if(old, [&](const Card& card) { return card.stored.file == stored.file; });
            if (same == old.end()) menu_.forget_selection();
            cards_.push_back(same == old.end() ? Card{stored} : std::move(*same));
        }
        Page::show();
    }

    /// Reads one document a frame, and only those in sight, so that a long list opens at once.
    [[nodiscard]] Update update(double now) override {
        static_cast<void>(Page::update(now));
        const auto wanted = std::ranges::find_if(cards_, [](const Card& card) { return card.seen && !card.preview; });
        // Drawing may bring more cards into sight.
        if (wanted == cards_.end()) return {.next = std::exchange(moved_, false) ? std::optional(now) : std::nullopt};
        if (!spare_) spare_ = spare_workspace(context_, workspace_->cartridge());
        wanted->preview = load_preview(context_, *spare_, wanted->stored, picture_size_);
        rebuild();
        return {.changed = true, .next = now};
    }

private:
    struct Card {
        StoredDocument stored;
        std::optional<Preview> preview;
        bool seen = false;
    };

    [[nodiscard]] std::string heading() const override {
        return tr.of(workspace_->cartridge().assets, workspace_->cartridge().format.value().plural);
    }

    void add_items() override {
        moved_ = true;
        menu_.begin_list({22, 44, 596, 258}, picture_size_.y + 28, columns_);
        for (Card& card : cards_) {
            const Preview* preview = card.preview ? &*card.preview : nullptr;
            const std::string date = card.stored.date > 0 ? date_text(card.stored.date) : "";
            const std::string note = !preview ? "" : preview->fault.empty() ? preview->path : preview->fault;
            // The menu keeps its selection by label, and names come late and may repeat.
            menu_.add_row(
                {.label = fmt::format("{}.", &card - cards_.data() + 1),
                 .value = preview ? preview->name : "",
                 .help = fmt::format("{}{}{}", date, date.empty() || note.empty() ? "" : "   ", note),
                 .activate = [this, &card] { context_.open(document_screen(context_, workspace_, card.stored)); },
                 .paint = [this, &card](Painter& painter, Rect bounds,
                                        bool selected) { paint_card(painter, card, bounds, selected); }});
        }
        std::vector<Item> buttons;
        if (context_.host.can_choose_files()) {
            buttons.push_back(
                {.label = tr("Open a file"), .icon = "save", .activate = [this] { context_.host.choose_file(); }});
        }
        buttons.push_back(back_item());
        menu_.add_line(centered_in(button_line, {140 * buttons.size(), button_line.h}), buttons);
    }

    void paint_card(Painter& painter, Card& card, Rect bounds, bool selected) const {
        card.seen = true;
        const Color ink = paint_button(painter, bounds, selected, accent_);
        if (!card.preview) return;
        paint_picture(painter, *card.preview,
                      centered_in({bounds.x, bounds.y + 4, bounds.w, picture_size_.y}, picture_size_));
        const Rect caption{bounds.x + 4, bounds.bottom() - 23, bounds.w - 8, 22};
        painter.label(card.preview->name, caption, {.color = ink, .align = Align::center});
    }

    void paint(Painter& painter) override {
        Page::paint(painter);
        if (cards_.empty()) painter.paragraph(tr("Nothing here yet."), list_area, colors::steel);
    }

    std::shared_ptr<Workspace> workspace_;
    std::shared_ptr<Workspace> spare_;
    std::vector<Card> cards_;
    Vec2 picture_size_{138, 92};
    int columns_ = 4;
    bool moved_ = false;
};

class DocumentPage final : public Page {
public:
    DocumentPage(Context& context, std::shared_ptr<Workspace> workspace, std::optional<StoredDocument> listed)
        : Page(context, accent_of(context, workspace->cartridge())),
          workspace_(std::move(workspace)),
          shown_(workspace_),
          listed_(std::move(listed)) {
        if (!listed_ || listed_->file == workspace_->autosave().stored().file) return;
        shown_ = spare_workspace(context, workspace_->cartridge());
        preview_ = load_preview(context, *shown_, *listed_, picture_area.size());
    }

    void show() override {
        if (preview_.fault.empty()) preview_ = preview_of(context_, *shown_, picture_area.size());
        Page::show();
    }

private:
    static constexpr Rect picture_area{24, 52, 378, 252};

    [[nodiscard]] std::string heading() const override { return preview_.name; }
    /// Renaming gives it a new file.
    [[nodiscard]] StoredDocument stored() const {
        return preview_.fault.empty() ? shown_->autosave().stored() : listed_.value();
    }

    void add_items() override {
        const bool readable = preview_.fault.empty();
        const auto add = [this](std::string label, std::string_view icon, std::string help,
                                void (DocumentPage::*action)()) {
            menu_.add_row(
                {.label = std::move(label), .icon = icon, .help = std::move(help), .activate = [this, action] {
                     (this->*action)();
                 }});
        };
        menu_.begin_list({416, picture_area.y - 1, 200, picture_area.h + 2});
        if (readable && listed_) add(tr("Open"), "play", "", &DocumentPage::open);
        if (readable) {
            add(tr("Rename"), "pencil", "", &DocumentPage::rename);
            add(tr("Duplicate"), "copy", tr("Opens a copy, and leaves this one as it is."), &DocumentPage::duplicate);
            add(tr("Copy link"), "link", tr("Whoever opens the link gets a copy."), &DocumentPage::copy_link);
        }
        add(on_desktop() ? tr("Export") : tr("Download"), "save", tr("A file to keep or to send."),
            &DocumentPage::export_file);
        for (const File& companion : format().companions) {
            if (on_desktop()) continue;
            menu_.add_row({.label = std::string(companion.name),
                           .icon = "save",
                           .help = tr("Other programs need this file beside it."),
                           .activate = [this, companion] {
                               context_.export_file(companion.name, std::string(companion.bytes));
                           }});
        }
        if (!stored().file.empty()) add(tr("Delete"), "bin", "", &DocumentPage::remove);
        menu_.add_row(back_item());
    }

    void paint(Painter& painter) override {
        Page::paint(painter);
        painter.outline(picture_area.grown(1), colors::slate);
        paint_picture(painter, preview_, picture_area);
        const Rect below{picture_area.x, picture_area.bottom() + 4, 592, 26};
        if (!preview_.path.empty()) painter.label(preview_.path, below, {.color = colors::silver});
        painter.paragraph(preview_.fault, {picture_area.x + 10, picture_area.center().y + 20, picture_area.w - 20, 90},
                          colors::mist);
    }

    [[nodiscard]] const DocumentFormat& format() const { return workspace_->cartridge().format.value(); }
    [[nodiscard]] bool on_desktop() const { return context_.host.page_address().empty(); }
    void back_to_tool() { context_.close(listed_ ? 2 : 1); }

    void open() {
        workspace_->open(stored());
        back_to_tool();
    }

    void rename() { context_.open(rename_screen(context_, shown_)); }

    void duplicate() {
        if (shown_ != workspace_) workspace_->load(stored());
        workspace_->duplicate();
        back_to_tool();
    }

    [[nodiscard]] std::string export_name(std::string_view bytes) const {
        std::string stem = stem_from(shown_->document().name());
        if (stem.empty()) stem = stem_from(stored().stem);
        return (stem.empty() ? stem_from(format().noun) : stem).append(format().ending_of(bytes));
    }

    void export_file() {
        if (!preview_.fault.empty()) {
            const std::string file = stored().file;
            context_.export_file(file, workspace_->folder().read(file).value_or(""));
            return;
        }
        // A browser would start a download that nobody has asked for, so there they have buttons of their own.
        for (const File& companion : format().companions) {
            if (on_desktop())
                context_.store.write(fmt::format("exports/{}", companion.name), std::string(companion.bytes));
        }
        const std::string& bytes = shown_->autosave().bytes();
        context_.export_file(export_name(bytes), bytes);
    }

    void copy_link() {
        const std::string bytes = shown_->document().write_standalone();
        const std::optional<std::string> link = encode_link({export_name(bytes), bytes});
        if (!link) throw Error(tr("This is too large for a link. Send it as a file."));
        const std::string address = context_.host.page_address();
        if (!context_.host.copy_text(address + *link)) throw Error(tr("The link could not be copied."));
        context_.notices.tell(
            address.empty()
                ? tr("Copied. Paste it into this program with Ctrl+V, or after the address of its web page.")
                : tr("The link is copied."));
    }

    void remove() {
        const auto confirmed = [&context = context_, workspace = workspace_, stored = stored()] {
            workspace->remove(stored);
            context.close();
        };
        const std::string loss = preview_.path.empty()
                                     ? tr("This cannot be undone.")
                                     : tr("Your own file stays, but changes not saved to it are lost.");
        context_.open(
            question_screen(context_, {tr("Delete it?"), preview_.name + "\n" + loss, tr("Delete"), "bin", confirmed}));
    }

    std::shared_ptr<Workspace> workspace_;
    /// The tool's own workspace, or a spare one for a document that is not open.
    std::shared_ptr<Workspace> shown_;
    std::optional<StoredDocument> listed_;
    Preview preview_;
};

}  // namespace

Color accent_of(const Context& context, const ToolCartridge& tool) {
    for (const Cartridge* game : context.cabinet.cartridges()) {
        if (game->info.id == tool.game) return game->info.accent;
    }
    return colors::sky;
}

std::unique_ptr<Screen> document_list_screen(Context& context, std::shared_ptr<Workspace> workspace) {
    return std::make_unique<DocumentList>(context, std::move(workspace));
}

std::unique_ptr<Screen> document_screen(Context& context, std::shared_ptr<Workspace> workspace,
                                        std::optional<StoredDocument> listed) {
    return std::make_unique<DocumentPage>(context, std::move(workspace), std::move(listed));
}

}  // namespace upright::shell
