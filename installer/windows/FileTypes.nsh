; Offers Ninefold for puzzle files and text files. It takes no file type away from another program.

!include LogicLib.nsh

!define CLASSES "Software\Classes"
!define PUZZLE "Ninefold.Puzzle"
!define APPLICATION "${CLASSES}\Applications\ninefold.exe"

!macro AddExtension extension
  WriteRegStr SHCTX "${CLASSES}\${extension}\OpenWithProgids" "${PUZZLE}" ""
  ReadRegStr $0 HKCR "${extension}" ""
  ${If} $0 == ""
    WriteRegStr SHCTX "${CLASSES}\${extension}" "" "${PUZZLE}"
  ${EndIf}
!macroend

; The extension's key stays, as other programs may have values in it.
!macro RemoveExtension extension
  DeleteRegValue SHCTX "${CLASSES}\${extension}\OpenWithProgids" "${PUZZLE}"
  ReadRegStr $0 SHCTX "${CLASSES}\${extension}" ""
  ${If} $0 == "${PUZZLE}"
    DeleteRegValue SHCTX "${CLASSES}\${extension}" ""
  ${EndIf}
!macroend

!macro ForEachExtension action
  !insertmacro ${action} ".sdk"
  !insertmacro ${action} ".sdm"
  !insertmacro ${action} ".ss"
  !insertmacro ${action} ".opensudoku"
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

!macro AddFileTypes
  WriteRegStr SHCTX "${CLASSES}\${PUZZLE}" "" "Sudoku puzzle"
  WriteRegStr SHCTX "${CLASSES}\${PUZZLE}\DefaultIcon" "" "$INSTDIR\ninefold.exe,0"
  WriteRegStr SHCTX "${CLASSES}\${PUZZLE}\shell\open\command" "" '"$INSTDIR\ninefold.exe" "%1"'
  !insertmacro ForEachExtension AddExtension

  ; Saved games are text files, so for those Ninefold is only listed under "Open with".
  WriteRegStr SHCTX "${APPLICATION}\shell\open\command" "" '"$INSTDIR\ninefold.exe" "%1"'
  WriteRegStr SHCTX "${APPLICATION}\SupportedTypes" ".txt" ""
  WriteRegStr SHCTX "${CLASSES}\.txt\OpenWithList\ninefold.exe" "" ""
  !insertmacro TellExplorer
!macroend

!macro RemoveFileTypes
  !insertmacro ForEachExtension RemoveExtension
  DeleteRegKey SHCTX "${CLASSES}\${PUZZLE}"
  DeleteRegKey SHCTX "${APPLICATION}"
  DeleteRegKey SHCTX "${CLASSES}\.txt\OpenWithList\ninefold.exe"
  !insertmacro TellExplorer
!macroend
