<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="ninefold"/>
    <glob pattern="*.sdk"/>
  </mime-type>
  <mime-type type="text/x-sudoku-collection">
    <comment>Sudoku collection</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="ninefold"/>
    <glob pattern="*.sdm"/>
  </mime-type>
  <mime-type type="text/x-simple-sudoku">
    <comment>Simple Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="ninefold"/>
    <!-- Scheme programs have this extension too, so the frame of the grid decides. -->
    <glob pattern="*.ss" weight="40"/>
    <magic priority="30">
      <match type="string" offset="0:1" value="*-----------*"/>
      <match type="string" offset="3" value="|">
        <match type="string" offset="7" value="|">
          <match type="string" offset="11" value="\n"/>
          <match type="string" offset="11" value="\r"/>
        </match>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-opensudoku+xml">
    <comment>OpenSudoku collection</comment>
    <sub-class-of type="application/xml"/>
    <generic-icon name="ninefold"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
</mime-info>
