; The installer. It works for one user, so that it needs no administrator, in Windows' language.
; windows.sh defines VERSION, OUTPUT, ICON, SIDE_PICTURE, FILES (a folder), KILOBYTES and REMOVALS
; (a script that deletes each file by its name, so that nothing of a player's goes with them).

Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include MUI2.nsh
!include WinVer.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Nevasca"
!define CLASSES "Software\Classes"
!define MAKERS "The Nevasca desktop contributors"

Name Nevasca
OutFile "${OUTPUT}"
BrandingText "Nevasca ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Nevasca"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Nevasca
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Nevasca's installer"
VIAddVersionKey /LANG=0 LegalCopyright "${MAKERS}, under the MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE_PICTURE}"
!define MUI_WELCOMEPAGE_TITLE Nevasca
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TITLE "$(Ready)"
!define MUI_FINISHPAGE_TEXT "$(Finish)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN "$INSTDIR\nevasca.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(Play)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include installer_words.nsh

; Windows lets nobody write to a DLL that is in use, and all three programs use this one.
!macro AwaitClosedGame
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL'
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro AddFileType ENDING TYPE NAME
    WriteRegStr HKCU "${CLASSES}\${ENDING}" "" ${TYPE}
    WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "${NAME}"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "$INSTDIR\nevasca.exe,0"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\nevasca.exe" "%1"'
!macroend

!macro RemoveFileType ENDING TYPE
    DeleteRegKey HKCU "${CLASSES}\${TYPE}"
    ReadRegStr $0 HKCU "${CLASSES}\${ENDING}" ""
    ${If} $0 == ${TYPE}
        DeleteRegKey HKCU "${CLASSES}\${ENDING}"
    ${EndIf}
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro AwaitClosedGame
    ; Only the version that is there knows which files are its own.
    ${If} ${FileExists} "$INSTDIR\nevasca.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S /UPGRADE _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Nevasca.lnk" "$INSTDIR\nevasca.exe" "" "" 0 SW_SHOWNORMAL "" "$(Motto)"
    !insertmacro AddFileType .nevasca Nevasca.Game "$(GameType)"
    !insertmacro AddFileType .nevascapack Nevasca.Pack "$(PackType)"
    ${RefreshShellIcons}

    WriteRegStr HKCU "${ENTRY}" DisplayName Nevasca
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\nevasca.exe,0"
    WriteRegStr HKCU "${ENTRY}" Publisher "${MAKERS}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro AwaitClosedGame
    !include "${REMOVALS}"
    ; An upgrade leaves the menu entry, which may have been pinned.
    ClearErrors
    ${GetOptions} $CMDLINE /UPGRADE $0
    ${If} ${Errors}
        Delete "$SMPROGRAMS\Nevasca.lnk"
        !insertmacro RemoveFileType .nevasca Nevasca.Game
        !insertmacro RemoveFileType .nevascapack Nevasca.Pack
        ${RefreshShellIcons}
        DeleteRegKey HKCU "${ENTRY}"
        Delete "$INSTDIR\uninstall.exe"
        RMDir "$INSTDIR"
    ${EndIf}
SectionEnd
