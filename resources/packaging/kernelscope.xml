<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kernelscope-scene">
    <comment>Kernelscope scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="kernelscope"/>
    <glob pattern="*.kscope"/>
  </mime-type>
  <mime-type type="application/x-kernelscope-lesson">
    <comment>Kernelscope lesson</comment>
    <sub-class-of type="application/json"/>
    <icon name="kernelscope"/>
    <glob pattern="*.klesson"/>
  </mime-type>
</mime-info>
