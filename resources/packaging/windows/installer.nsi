; Installs for one user, so it needs no administrator. `make` defines VERSION, FILES (the folder to install),
; REMOVALS (a script that deletes just those files) and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 64 ; The two programs are nearly the same, and this reaches from one to the other.

!include MUI2.nsh
!include FileFunc.nsh
!include LogicLib.nsh

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Kernelscope"

Name Kernelscope
OutFile "${OUTPUT}"
BrandingText "Kernelscope ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Kernelscope"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!define MUI_ICON kernelscope.ico
!define MUI_UNICON kernelscope.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\kernelscope.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "Kernelscope is still open, or its folder is read-only. Close it, and try again." /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro AddFileType ENDING TYPE TITLE
    WriteRegStr HKCU "${CLASSES}\${ENDING}" "" "${TYPE}"
    WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "${TITLE}"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "$INSTDIR\kernelscope.exe,0"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\kernelscope.exe" "%1"'
!macroend

; An ending that another program has taken over since is left to it.
!macro RemoveFileType ENDING TYPE
    ReadRegStr $0 HKCU "${CLASSES}\${ENDING}" ""
    ${If} $0 == "${TYPE}"
        DeleteRegKey HKCU "${CLASSES}\${ENDING}"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${TYPE}"
!macroend

Section Install
    !insertmacro WaitUntilClosed kernelscope.exe
    !insertmacro WaitUntilClosed kernelscope.com
    ; An earlier version may have files that this one lacks. Its uninstaller would take the settings too, so it is told not to.
    ${If} ${FileExists} "$INSTDIR\kernelscope.exe"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S /UPGRADE _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath "$DOCUMENTS" ; This becomes the folder that the shortcut starts in.
    CreateShortcut "$SMPROGRAMS\Kernelscope.lnk" "$INSTDIR\kernelscope.exe"
    !insertmacro AddFileType .kscope Kernelscope.Scene "Kernelscope scene"
    !insertmacro AddFileType .klesson Kernelscope.Lesson "Kernelscope lesson"
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL}" DisplayName Kernelscope
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\kernelscope.exe"
    WriteRegStr HKCU "${UNINSTALL}" Publisher "The Kernelscope developers"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

; A folder goes only if it is empty, so the user's own files stay, and so does work that a crash left unsaved.
Section Uninstall
    !insertmacro WaitUntilClosed kernelscope.exe
    !insertmacro WaitUntilClosed kernelscope.com
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    RMDir "$LOCALAPPDATA\Kernelscope\Kernelscope\autosave"
    RMDir "$LOCALAPPDATA\Kernelscope\Kernelscope"
    RMDir "$LOCALAPPDATA\Kernelscope"

    Delete "$SMPROGRAMS\Kernelscope.lnk"
    !insertmacro RemoveFileType .kscope Kernelscope.Scene
    !insertmacro RemoveFileType .klesson Kernelscope.Lesson
    ClearErrors
    ${GetOptions} "$CMDLINE" /UPGRADE $0
    ${If} ${Errors}
        DeleteRegKey HKCU "Software\Kernelscope"
    ${EndIf}
    DeleteRegKey HKCU "${UNINSTALL}"
    ${RefreshShellIcons}
SectionEnd
