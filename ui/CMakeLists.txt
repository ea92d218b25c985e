add_library(kernelscope_ui STATIC
    export.cpp
    file_actions.cpp
    main_window.cpp
    menus.cpp
    panels/data_panel.cpp
    panels/kernel_panel.cpp
    panels/learner_panel.cpp
    panels/parameter_form.cpp
    panels/parameter_row.cpp
    panels/point_model.cpp
    panels/point_table.cpp
    panels/section.cpp
    panels/transport_bar.cpp
    picture/axes.cpp
    picture/crowd_painter.cpp
    picture/field_picture.cpp
    picture/label_placer.cpp
    picture/line_raster.cpp
    picture/markers.cpp
    picture/shading.cpp
    state/document.cpp
    state/frame.cpp
    state/job_lane.cpp
    state/playback.cpp
    state/selection.h
    state/session.cpp
    theme.cpp
    typeset.cpp
    views/annotations.cpp
    views/decision_painter.cpp
    views/decision_view.cpp
    views/legend.cpp
    views/narration.cpp
    views/shown_points.cpp
    views/step_cards.cpp
    views/step_view.cpp
    views/tools.cpp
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
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
target_precompile_headers(kernelscope_ui PRIVATE
    <QCoreApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton> <QThreadPool> <QTimer> <QUndoStack>)
