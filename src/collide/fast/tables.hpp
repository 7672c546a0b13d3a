// Builds the tables through which the public calls reach their kernels.
#pragma once

#include <upright/collide/pair_table.hpp>
#include <utility>

namespace upright::detail {

template <std::size_t Place>
using KindAt = std::variant_alternative_t<Place, Shape>;

/// The table that has `Question::entry<A, B>` for each two kinds.
template <class Question, std::size_t... Cells>
constexpr auto table_of(std::index_sequence<Cells...> /*cells*/) {
    constexpr std::size_t kinds = ShapeKinds::count;
    PairTable<typename Question::Function> table{};
    ((table[Cells / kinds][Cells % kinds] = Question::template entry<KindAt<Cells / kinds>, KindAt<Cells % kinds>>),
     ...);
    return table;
}
template <class Question>
constexpr auto table_of() {
    return table_of<Question>(std::make_index_sequence<std::size_t{ShapeKinds::count} * ShapeKinds::count>());
}

/// The table that has one function throughout.
template <class Function>
constexpr PairTable<Function> filled_table(Function* function) {
    PairTable<Function> table{};
    for (auto& row : table) row.fill(function);
    return table;
}

// Each points a question at the kernels for the best instruction set at hand. The first call of the question does so.
void choose_overlap_kernels();
void choose_contact_kernels();
void choose_sweep_kernels();
void choose_distance_kernels();

}  // namespace upright::detail
