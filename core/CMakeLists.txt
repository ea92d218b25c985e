# The mathematics. No Qt.
add_library(kernelscope_core STATIC
    analysis/cover.cpp
    analysis/data_span.cpp
    analysis/embedding.cpp
    analysis/model_search.cpp
    analysis/probe.cpp
    analysis/slack.cpp
    analysis/spectrum.cpp
    analysis/validation.cpp
    base/vec2.cpp
    data/arff_reader.cpp
    data/arrays.cpp
    data/bracket_reader.cpp
    data/cell_values.cpp
    data/cells.cpp
    data/column_profile.cpp
    data/column_sentence.cpp
    data/columns.cpp
    data/dataset.cpp
    data/delimited_reader.cpp
    data/examples.cpp
    data/libsvm_reader.cpp
    data/octave_reader.cpp
    data/preamble.cpp
    data/row_scanner.cpp
    data/sheet.cpp
    data/table_reader.cpp
    formats/latex.cpp
    formats/point_files.cpp
    formats/python.cpp
    geometry/contours.cpp
    geometry/field.cpp
    geometry/hulls.cpp
    geometry/level_sampler.cpp
    geometry/polyline.cpp
    geometry/regions.cpp
    geometry/viewport.cpp
    kernels/base_functions.cpp
    kernels/catalog.cpp
    kernels/combined_functions.cpp
    kernels/feature_map.cpp
    kernels/fourier_function.cpp
    kernels/gram_matrix.cpp
    kernels/kernel.cpp
    kernels/kernel_function.cpp
    kernels/kernel_matrix.cpp
    kernels/point_columns.cpp
    kernels/real_features.cpp
    kernels/row_cache.cpp
    kernels/validity.cpp
    kernels/vector_matrix.cpp
    learners/catalog.cpp
    learners/closed_form.cpp
    learners/components.cpp
    learners/data_scale.cpp
    learners/feature_basis.cpp
    learners/kernel_history.cpp
    learners/kernel_learning.cpp
    learners/kernel_mix.cpp
    learners/kernel_pca.cpp
    learners/kernel_story.cpp
    learners/least_norm.cpp
    learners/nu_svm.cpp
    learners/one_class.cpp
    learners/perceptron.cpp
    learners/perceptron_curves.cpp
    learners/perceptron_story.cpp
    learners/perceptron_table.cpp
    learners/program_history.cpp
    learners/program_learner.cpp
    learners/ridge.cpp
    learners/round_off.cpp
    learners/run.cpp
    learners/scene.cpp
    learners/separability.cpp
    learners/solver_cards.cpp
    learners/solver_curves.cpp
    learners/solver_story.cpp
    learners/svm.cpp
    learners/svr.cpp
    lesson/facts.cpp
    lesson/prose.cpp
    linalg/cholesky.cpp
    linalg/lanczos.cpp
    linalg/tridiagonal.cpp
    linalg/wide.cpp
    model/decision_function.cpp
    model/history.cpp
    model/kernel_expansion.cpp
    model/model_formula.cpp
    model/rules.cpp
    model/snapshot.cpp
    model/story.cpp
    model/training_set.cpp
    params/catalog.cpp
    params/expression.cpp
    params/parameter.cpp
    simd/kernel_rows.cpp
    simd/network_pass.cpp
    simd/pixels.cpp
    simd/sums.cpp
    solver/active_set.cpp
    solver/box_program.cpp
    solver/norm_search.cpp
    solver/recording.cpp
    solver/smo.cpp
    solver/solver.cpp
    solver/wide_features.cpp
    solver/wide_ridge.cpp
    solver/wide_solver.cpp
    solver/working_set.cpp
    text/formula.cpp
    text/number_text.cpp
    text/translation.cpp
    text/words.cpp
    training/kernelscope.cpp
    training/scene_parameter.cpp
    training/timeline.cpp
    training/train.cpp
    training/vote.cpp)
target_include_directories(kernelscope_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(kernelscope_core INTERFACE cxx_std_17)
target_compile_options(kernelscope_core PRIVATE ${KERNELSCOPE_NUMERIC_OPTIONS})
set_target_properties(kernelscope_core PROPERTIES EXPORT_NAME core)
target_link_libraries(kernelscope_core PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen> $<BUILD_INTERFACE:Boost::headers> hwy::hwy Threads::Threads)
# These include themselves.
set_source_files_properties(simd/kernel_rows.cpp simd/network_pass.cpp simd/pixels.cpp simd/sums.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Files and reports. Qt Core only.
add_library(kernelscope_io STATIC
    io/binary_tables.cpp
    io/files.cpp
    io/json_fields.cpp
    io/json_text.cpp
    io/mat_reader.cpp
    io/npy_reader.cpp
    io/ods_reader.cpp
    io/open_file.cpp
    io/report.cpp
    io/report_parts.cpp
    io/scene_file.cpp
    io/text_files.cpp
    io/text_report.cpp
    io/xlsx_reader.cpp
    io/zip_archive.cpp)
target_link_libraries(kernelscope_io PUBLIC kernelscope_core Qt6::Core PRIVATE ${ZIP_LIBRARY} ${MATIO_LIBRARY})
target_include_directories(kernelscope_io SYSTEM PRIVATE ${ZIP_INCLUDE_DIR} ${MATIO_INCLUDE_DIR})
