add_library(kernelscope_ui STATIC
    export/export_actions.cpp
    export/export_dialog.cpp
    export/exporter.cpp
    export/figure.cpp
    export/formats.cpp
    export/gif_writer.cpp
    export/picture_sink.cpp
    export/svg_device.cpp
    file_actions.cpp
    file_dialogs.cpp
    import_dialog.cpp
    main_window.cpp
    menus.cpp
    overlay_menu.cpp
    panels/class_buttons.cpp
    panels/data_panel.cpp
    panels/inspector.cpp
    panels/kernel_builder.cpp
    panels/kernel_panel.cpp
    panels/kernel_profile.cpp
    panels/learner_panel.cpp
    panels/parameter_form.cpp
    panels/parameter_row.cpp
    panels/point_model.cpp
    panels/point_table.cpp
    panels/section.cpp
    panels/test_point_actions.cpp
    panels/transport_bar.cpp
    picture/axes.cpp
    picture/chart.cpp
    picture/crowd_painter.cpp
    picture/curve_picture.cpp
    picture/field_picture.cpp
    picture/label_placer.cpp
    picture/line_raster.cpp
    picture/markers.cpp
    picture/page.cpp
    picture/shading.cpp
    picture/space_painter.cpp
    picture/strokes.cpp
    picture/ticks.cpp
    sheets/catalog.cpp
    sheets/component_sheets.cpp
    sheets/curves_sheet.cpp
    sheets/easel.cpp
    sheets/errors_sheet.cpp
    sheets/gram_picture.cpp
    sheets/gram_sheet.cpp
    sheets/probe_sheet.cpp
    sheets/search_sheets.cpp
    sheets/sheet.cpp
    sheets/space_sheet.cpp
    state/autosave.cpp
    state/document.cpp
    state/frame.cpp
    state/job_lane.cpp
    state/pins.cpp
    state/playback.cpp
    state/selection.h
    state/session.cpp
    state/spectrum_source.cpp
    state/view_state.cpp
    theme.cpp
    typeset.cpp
    views/annotations.cpp
    views/decision_painter.cpp
    views/decision_view.cpp
    views/legend.cpp
    views/narration.cpp
    views/overlay_painter.cpp
    views/sheet_view.cpp
    views/shown_points.cpp
    views/space_view.cpp
    views/step_cards.cpp
    views/step_view.cpp
    views/tools.cpp
    views/view_tab.cpp
    widgets/controls.cpp
    widgets/formula_label.cpp
    widgets/notice.cpp
    widgets/painted_button.cpp
    widgets/segments.cpp
    widgets/slider.cpp)
target_sources(kernelscope_ui PRIVATE ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
set_target_properties(kernelscope_ui PROPERTIES AUTOMOC ON AUTORCC ON)
target_compile_definitions(kernelscope_ui PRIVATE QCUSTOMPLOT_USE_LIBRARY)
target_link_libraries(kernelscope_ui
    PUBLIC kernelscope_io Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport ${CGIF_LIBRARY})
target_include_directories(kernelscope_ui SYSTEM PRIVATE ${CGIF_INCLUDE_DIR})
target_precompile_headers(kernelscope_ui PRIVATE
    <QBoxLayout> <QCoreApplication> <QLabel> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QStaticText> <QThreadPool>
    <QTimer> <QUndoStack> <deque> <random> <span>)
