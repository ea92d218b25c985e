add_library(kernelscope_ui STATIC
    export/caption.cpp
    export/export_actions.cpp
    export/export_dialog.cpp
    export/exporter.cpp
    export/figure.cpp
    export/figure_look.cpp
    export/figure_preview.cpp
    export/formats.cpp
    export/gif_writer.cpp
    export/pdf_device.cpp
    export/picture_sink.cpp
    export/run_pages.cpp
    export/solution_pages.cpp
    export/svg_device.cpp
    homework/file_set.cpp
    homework/grade_dialog.cpp
    homework/homework_menu.cpp
    homework/homework_writer.cpp
    homework/lecturer_dialog.cpp
    homework/paper_booklet.cpp
    homework/paper_flow.cpp
    homework/paper_picture.cpp
    homework/paper_sheet.cpp
    homework/practice_canvas.cpp
    homework/practice_page.cpp
    homework/practice_question.cpp
    homework/practice_text.cpp
    homework/practice_working.cpp
    homework/set_homework_dialog.cpp
    lesson/handout.cpp
    lesson/insert_menu.cpp
    lesson/lesson_document.cpp
    lesson/lesson_file.cpp
    lesson/lesson_panel.cpp
    lesson/lesson_player.cpp
    lesson/library.cpp
    lesson/slide_form.cpp
    lesson/slide_json.cpp
    lesson/slide_layout.cpp
    lesson/slide_text.cpp
    lesson/words_view.cpp
    paint/axes.cpp
    paint/chart.cpp
    paint/correlate_curves.cpp
    paint/crowd_painter.cpp
    paint/curve_picture.cpp
    paint/field_picture.cpp
    paint/item_glyphs.cpp
    paint/kernel_curve.cpp
    paint/label_placer.cpp
    paint/line_raster.cpp
    paint/markers.cpp
    paint/page.cpp
    paint/pixels.cpp
    paint/shading.cpp
    paint/space_painter.cpp
    paint/strokes.cpp
    paint/text_lines.cpp
    paint/ticks.cpp
    panels/class_buttons.cpp
    panels/data_panel.cpp
    panels/entry_model.cpp
    panels/entry_table.cpp
    panels/graph_editor.cpp
    panels/inspector.cpp
    panels/kernel_builder.cpp
    panels/kernel_panel.cpp
    panels/kernel_profile.cpp
    panels/learner_panel.cpp
    panels/own_calculation.cpp
    panels/parameter_form.cpp
    panels/point_model.cpp
    panels/point_table.cpp
    panels/section.cpp
    panels/slice_controls.cpp
    panels/test_point_actions.cpp
    panels/transport_bar.cpp
    panes/pane.cpp
    panes/pane_area.cpp
    panes/pane_layout.cpp
    panes/setup.cpp
    panes/setup_json.cpp
    panes/view_catalog.cpp
    panes/view_menu.cpp
    presenter/clicker.cpp
    presenter/console.cpp
    presenter/footer.cpp
    presenter/ink.cpp
    presenter/ink_buttons.cpp
    presenter/mouse_rest.cpp
    presenter/presenter.cpp
    presenter/presenter_keys.cpp
    presenter/projector.cpp
    session/autosave.cpp
    session/document.cpp
    session/frame.cpp
    session/heap.cpp
    session/latest_job_runner.cpp
    session/model_session.cpp
    session/pins.cpp
    session/playback.cpp
    window/class_menus.cpp
    window/file_open_events.cpp
    window/pane_menu.cpp
    session/selection.h
    session/session.cpp
    session/spectrum_source.cpp
    session/view_state.cpp
    style/literal_text.cpp
    style/math_box.cpp
    style/math_strokes.cpp
    style/theme.cpp
    style/typeset.cpp
    views/canvas/annotations.cpp
    views/canvas/canvas_keys.cpp
    views/canvas/canvas_layout.cpp
    views/canvas/canvas_plan.cpp
    views/canvas/decision_painter.cpp
    views/canvas/decision_view.cpp
    views/canvas/item_marks.cpp
    views/canvas/legend.cpp
    views/canvas/narration.cpp
    views/canvas/overlay_painter.cpp
    views/canvas/readout.cpp
    views/canvas/slide_overlays.cpp
    views/canvas/tools.cpp
    views/capacity/labellings_view.cpp
    views/capacity/mixture_view.cpp
    views/capacity/plane_panel.cpp
    views/capacity/resample_view.cpp
    views/common/chart_points.cpp
    views/common/colour_bar.cpp
    views/common/content_view.cpp
    views/common/item_painting.cpp
    views/common/shown_points.cpp
    views/common/sole_picture.cpp
    views/common/thumbnail.cpp
    views/common/view_content.cpp
    views/common/view_painter.cpp
    views/common/view_parts.cpp
    views/common/view_tab.cpp
    views/dual/dual_parts.cpp
    views/dual/dual_view.cpp
    views/dual/kkt_view.cpp
    views/dual/smo_view.cpp
    views/dual/solvers_view.cpp
    views/features/basis_view.cpp
    views/features/parabola_view.cpp
    views/features/summands_view.cpp
    views/features/tanh_map_view.cpp
    views/features/taylor_view.cpp
    views/gram/gram_picture.cpp
    views/gram/gram_view.cpp
    views/gram/item_cell.cpp
    views/items/along_w_view.cpp
    views/items/item_probe.cpp
    views/items/recolouring_view.cpp
    views/items/support_view.cpp
    views/network/network_view.cpp
    views/network/restarts_view.cpp
    views/network/slice_view.cpp
    views/probe/component_views.cpp
    views/probe/correlation_view.cpp
    views/probe/probe_view.cpp
    views/solution/solution_layout.cpp
    views/solution/solution_view.cpp
    views/space/space_content.cpp
    views/space/space_view.cpp
    views/steps/curves_view.cpp
    views/steps/hall_cards.cpp
    views/steps/step_cards.cpp
    views/steps/step_table_layout.cpp
    views/steps/step_view.cpp
    views/theory/cover_view.cpp
    views/theory/loss_view.cpp
    views/theory/profile_view.cpp
    views/theory/representer_view.cpp
    views/validation/errors_view.cpp
    views/validation/search_views.cpp
    widgets/controls.cpp
    widgets/file_dialogs.cpp
    widgets/formula_label.cpp
    widgets/key_names.cpp
    widgets/notice.cpp
    widgets/painted_button.cpp
    widgets/parameter_row.cpp
    widgets/segments.cpp
    widgets/slider.cpp
    window/file_actions.cpp
    window/help.cpp
    window/import_dialog.cpp
    window/lesson_actions.cpp
    window/main_window.cpp
    window/menus.cpp
    window/overlay_menu.cpp
    window/slide_overlay_menu.cpp
    window/table_actions.cpp)
target_sources(kernelscope_ui PRIVATE ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
set_target_properties(kernelscope_ui PROPERTIES AUTOMOC ON AUTORCC ON AUTOGEN_ORIGIN_DEPENDS OFF)
# In a cross-build, rcc would choose a compression that the other system's Qt lacks.
set_target_properties(kernelscope_ui PROPERTIES AUTORCC_OPTIONS --no-zstd)
target_link_libraries(kernelscope_ui
    PUBLIC kernelscope_io Qt6::Widgets
    PRIVATE qcustomplot Qt6::PrintSupport ${CGIF_LIBRARY})
target_include_directories(kernelscope_ui SYSTEM PRIVATE ${CGIF_INCLUDE_DIR})
target_precompile_headers(kernelscope_ui PRIVATE
    <QBoxLayout> <QCoreApplication> <QLabel> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QStaticText> <QThreadPool>
    <QTimer> <QUndoStack> <deque> <random> <span>)
if(CMAKE_UNITY_BUILD AND NOT MSVC)
    target_compile_options(kernelscope_ui PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
join_sources(kernelscope_ui pixels "/(crowd_painter|field_picture|gif_writer|gram_picture|line_raster|shading|space_painter)\\." -O3)
join_sources(kernelscope_ui canvas "^(style|paint|session|views/canvas|views/common)/")
join_sources(kernelscope_ui views "^views/")
join_sources(kernelscope_ui window ".")

# A target of its own, so that only this file sees the desktop's libraries.
add_library(kernelscope_screen_saver STATIC presenter/screen_saver.cpp)
target_include_directories(kernelscope_screen_saver PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(kernelscope_screen_saver PRIVATE Qt6::Core)
if(APPLE)
    target_link_libraries(kernelscope_screen_saver PRIVATE "-framework IOKit" "-framework CoreFoundation")
elseif(UNIX AND TARGET Qt6::DBus)
    target_link_libraries(kernelscope_screen_saver PRIVATE Qt6::DBus)
endif()
target_link_libraries(kernelscope_ui PRIVATE kernelscope_screen_saver)
