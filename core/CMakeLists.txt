# The mathematics. No Qt.
add_library(kernelscope_core STATIC
    analysis/barrier.cpp
    analysis/cover.cpp
    analysis/data_span.cpp
    analysis/embedding.cpp
    analysis/hand_numbers.cpp
    analysis/hand_solution.cpp
    analysis/item_features.cpp
    analysis/labellings.cpp
    analysis/leave_one_out.cpp
    analysis/linear_rule.cpp
    analysis/loss_slice.cpp
    analysis/mixture.cpp
    analysis/model_search.cpp
    analysis/pair_step.cpp
    analysis/parabola.cpp
    analysis/placement.cpp
    analysis/probe.cpp
    analysis/resampling.cpp
    analysis/restarts.cpp
    analysis/ridge_basis.cpp
    analysis/slack.cpp
    analysis/solver_race.cpp
    analysis/spectrum.cpp
    analysis/summands.cpp
    analysis/svm_dual.cpp
    analysis/tanh_map.cpp
    analysis/taylor.cpp
    analysis/validation.cpp
    base/loss.cpp
    base/parallel.cpp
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
    data/dataset_items.cpp
    data/delimited_reader.cpp
    data/examples.cpp
    data/fasta_reader.cpp
    data/gaussian.cpp
    data/given_gram.cpp
    data/graph.cpp
    data/item.cpp
    data/item_columns.cpp
    data/item_examples.cpp
    data/item_list.cpp
    data/libsvm_reader.cpp
    data/octave_reader.cpp
    data/preamble.cpp
    data/record_reader.cpp
    data/row_scanner.cpp
    data/sheet.cpp
    data/table_reader.cpp
    data/tu_reader.cpp
    data/word_reader.cpp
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
    homework/answer_parser.cpp
    homework/answer_reader.cpp
    homework/answer_spelling.cpp
    homework/answer_text.cpp
    homework/answer_tokens.cpp
    homework/answer_value.cpp
    homework/answer_words.cpp
    homework/catalog.cpp
    homework/drawing.cpp
    homework/exercise_distance.cpp
    homework/exercise_feature_map.cpp
    homework/exercise_gram.cpp
    homework/exercise_is_kernel.cpp
    homework/exercise_kernel_perceptron.cpp
    homework/exercise_perceptron.cpp
    homework/exercise_score.cpp
    homework/exercise_smo_step.cpp
    homework/exercise_soft_margin.cpp
    homework/exercise_strings.cpp
    homework/exercise_svm.cpp
    homework/exercise_svm_ties.cpp
    homework/feature_marking.cpp
    homework/grading.cpp
    homework/hard_margin_sheet.cpp
    homework/marking.cpp
    homework/multiplying_out.cpp
    homework/perceptron_pass.cpp
    homework/records.cpp
    homework/roster.cpp
    homework/sheet_text.cpp
    kernels/base_functions.cpp
    kernels/catalog.cpp
    kernels/combined_functions.cpp
    kernels/combined_matrix.cpp
    kernels/counting_kernel.cpp
    kernels/distribution_kernels.cpp
    kernels/feature_map.cpp
    kernels/fourier_function.cpp
    kernels/gram_matrix.cpp
    kernels/graph_kernels.cpp
    kernels/item_catalog.cpp
    kernels/item_gram.cpp
    kernels/item_kernel.cpp
    kernels/item_matrix.cpp
    kernels/kernel.cpp
    kernels/kernel_function.cpp
    kernels/kernel_matrix.cpp
    kernels/point_columns.cpp
    kernels/precomputed_kernel.cpp
    kernels/real_features.cpp
    kernels/row_cache.cpp
    kernels/string_kernels.cpp
    kernels/validity.cpp
    kernels/vector_kernel.cpp
    kernels/vector_matrix.cpp
    learners/catalog.cpp
    learners/closed_form.cpp
    learners/components.cpp
    learners/data_scale.cpp
    learners/descent_history.cpp
    learners/feature_basis.cpp
    learners/kernel_cca.cpp
    learners/kernel_history.cpp
    learners/kernel_learning.cpp
    learners/kernel_mix.cpp
    learners/kernel_pca.cpp
    learners/kernel_story.cpp
    learners/knn.cpp
    learners/least_norm.cpp
    learners/logistic.cpp
    learners/mlp.cpp
    learners/model_name.cpp
    learners/network_story.cpp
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
    lesson/latex_reader.cpp
    lesson/latex_prose.cpp
    lesson/latex_symbols.cpp
    lesson/prose.cpp
    linalg/block_lanczos.cpp
    linalg/cholesky.cpp
    linalg/lanczos.cpp
    linalg/tridiagonal.cpp
    linalg/wide.cpp
    model/correlates.cpp
    model/decision_function.cpp
    model/history.cpp
    model/item_models.cpp
    model/kernel_expansion.cpp
    model/model_formula.cpp
    model/nearest_neighbours.cpp
    model/network.cpp
    model/snapshot.cpp
    model/story.cpp
    model/training_set.cpp
    params/catalog.cpp
    params/expression.cpp
    params/parameter.cpp
    simd/kernel_rows.cpp
    simd/network_pass.cpp
    simd/pixels.cpp
    simd/residuals.cpp
    simd/sums.cpp
    simd/vector_rows.cpp
    solver/active_set.cpp
    solver/box_program.cpp
    solver/canonical_pair.cpp
    solver/centred_basis.cpp
    solver/logistic_newton.cpp
    solver/norm_search.cpp
    solver/recording.cpp
    solver/smo.cpp
    solver/solver.cpp
    solver/wide_features.cpp
    solver/wide_ridge.cpp
    solver/wide_solver.cpp
    solver/working_set.cpp
    text/formula.cpp
    text/formula_numbers.cpp
    text/number_text.cpp
    text/translation.cpp
    text/utf8.cpp
    text/words.cpp
    training/kernelscope.cpp
    training/scene_parameter.cpp
    training/timeline.cpp
    training/train.cpp
    training/vote.cpp)
include(${PROJECT_SOURCE_DIR}/resources/data/embed.cmake)
target_sources(kernelscope_core PRIVATE ${bundled_tables})
target_include_directories(kernelscope_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(kernelscope_core INTERFACE cxx_std_17)
target_compile_options(kernelscope_core PRIVATE ${KERNELSCOPE_NUMERIC_OPTIONS})
set_target_properties(kernelscope_core PROPERTIES EXPORT_NAME core)
target_link_libraries(kernelscope_core PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen> hwy::hwy Threads::Threads)
target_include_directories(kernelscope_core SYSTEM PRIVATE ${BOOST_INCLUDE_DIR} ${FAST_FLOAT_INCLUDE_DIR})
# These include themselves.
set_source_files_properties(simd/kernel_rows.cpp simd/network_pass.cpp simd/pixels.cpp simd/residuals.cpp simd/sums.cpp
    simd/vector_rows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
join_sources(kernelscope_core wide "/wide" -O2)
join_sources(kernelscope_core smo "^solver/(box_program|recording|smo|working_set)\\.|^kernels/(row_cache|point_columns)\\." -O3)
# The users of Eigen share a unit, so that each of its algorithms is compiled once.
join_sources(kernelscope_core eigen "^(linalg|solver)/|/(barrier|hand_numbers|ridge_basis|tanh_map|vector_matrix|train)\\." -O2)
join_sources(kernelscope_core eigen "^learners/(feature_basis|kernel_cca|least_norm|nu_svm|ridge|separability)\\." -O2)
join_sources(kernelscope_core contours "^geometry/(contours|field|level_sampler|polyline)" -O3)
join_sources(kernelscope_core kernels "^(base|kernels|model|geometry)/|^learners/perceptron\\." -O2)
join_sources(kernelscope_core learners "^(learners|training|analysis)/" -O1)
join_sources(kernelscope_core text "." -O1)

# Files and reports. Qt Core only.
add_library(kernelscope_io STATIC
    io/binary_tables.cpp
    io/files.cpp
    io/homework_files.cpp
    io/item_json.cpp
    io/json_fields.cpp
    io/json_text.cpp
    io/mat_reader.cpp
    io/moodle_xml.cpp
    io/npy_reader.cpp
    io/ods_reader.cpp
    io/open_file.cpp
    io/report.cpp
    io/report_parts.cpp
    io/scene_file.cpp
    io/text_files.cpp
    io/text_report.cpp
    io/worksheet_report.cpp
    io/xlsx_reader.cpp
    io/zip_archive.cpp)
target_link_libraries(kernelscope_io PUBLIC kernelscope_core Qt6::Core PRIVATE ${ZIP_LIBRARY} ${MATIO_LIBRARY}
                      ${KERNELSCOPE_STATIC_LIBRARIES})
target_include_directories(kernelscope_io SYSTEM PRIVATE ${ZIP_INCLUDE_DIR} ${MATIO_INCLUDE_DIR})
join_sources(kernelscope_io files "." -O1)
