// One of Tiled's files, in XML or JSON, whose elements know their place in its text, so that an editor can change them.
// It needs no XML library, and so fits in the web page.
#pragma once

#include <memory>
#include <upright/data/markup.hpp>

#include "data/tiled/element.hpp"

namespace upright::tiled {

class TextDocument {
public:
    /// The file's name and bytes must outlive it. Throws Error unless it is a Tiled file of that kind.
    TextDocument(File file, const char* kind);
    TextDocument(const TextDocument&) = delete;
    TextDocument& operator=(const TextDocument&) = delete;

    [[nodiscard]] Element root() const { return document_->root(); }
    [[nodiscard]] const Markup& markup() const { return markup_; }
    /// The XML element, or the JSON value that the element was made from.
    [[nodiscard]] const Markup::Node& source_of(Element element) const;

private:
    Markup markup_;
    std::unique_ptr<Document> document_;
};

}  // namespace upright::tiled
