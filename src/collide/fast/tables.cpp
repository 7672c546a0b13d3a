#include <upright/collide/overlap.hpp>

#include "collide/cells_overlap.hpp"
#include "collide/general.hpp"

namespace upright::detail {
namespace {

template <class Function>
constexpr PairTable<Function> filled_table(Function* function) {
    PairTable<Function> table{};
    for (auto& row : table) row.fill(function);
    return table;
}

bool any_overlap(ShapeView a, ShapeView b) {
    if (a.kind() < b.kind()) std::swap(a, b);
    if (a.as<Mask>() || a.as<TileGrid>()) return cells_overlap(a, b);
    if (a.as<Rect>() && b.as<Rect>()) return overlaps(*a.as<Rect>(), *b.as<Rect>());
    if (a.as<Rect>() && b.as<Vec2>()) return overlaps(*a.as<Rect>(), *b.as<Vec2>());
    if (a.as<Circle>() && b.as<Circle>()) return overlaps(*a.as<Circle>(), *b.as<Circle>());
    if (a.as<Circle>() && b.as<Rect>()) return overlaps(*a.as<Circle>(), *b.as<Rect>());
    if (a.as<Circle>() && b.as<Vec2>()) return overlaps(*a.as<Circle>(), *b.as<Vec2>());
    return pieces_overlap(a, b);
}

constexpr auto overlap_table = filled_table(any_overlap);
constexpr auto contact_table = filled_table(contact_of_pieces);
constexpr auto sweep_table = filled_table(sweep_pieces);

}  // namespace

constinit ChosenTable<bool(ShapeView, ShapeView)> overlap_kernels{&overlap_table};
constinit ChosenTable<Contact(ShapeView, ShapeView)> contact_kernels{&contact_table};
constinit ChosenTable<Hit(ShapeView, Vec2, ShapeView)> sweep_kernels{&sweep_table};

}  // namespace upright::detail
