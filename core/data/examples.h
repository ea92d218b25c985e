#pragma once

#include "core/data/dataset.h"
#include "core/params/catalog.h"

namespace kernelscope {

struct ExampleType : CatalogEntry {
    std::string_view kernel;  ///< an expression that suits the data
    std::string_view learner; ///< likewise
    Dataset (*generate)(const Settings&) = nullptr;
    ItemKind kind = ItemKind::Point;
};

using Example = Chosen<ExampleType>;

const std::vector<ExampleType>& exampleCatalog();
Example parseExample(std::string_view text);

/// As many points again, from another seed. Throws InputError for an example that is fixed.
Dataset freshPoints(Example example);

/// The rows of that catalog whose data are not points of the plane.
std::vector<ExampleType> itemExamples();

} // namespace kernelscope
