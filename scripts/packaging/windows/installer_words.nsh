; All that the installer says, besides NSIS's own words. The first language serves all the others.

!insertmacro MUI_LANGUAGE English
LangString Welcome 0 "A card-and-dice game for two to four players at one screen.$\n$\nIt will be installed for you alone. If you have an earlier version, your games and settings stay as they are."
LangString Ready 0 "Ready to play"
LangString Finish 0 "Nevasca is in the Start menu.$\n$\nIf you hold your cards on phones, Windows may ask about its firewall: allow Nevasca on private networks."
LangString Play 0 "Play now"
LangString Farewell 0 "Nevasca will be removed. Your games, card packs, scoreboard and settings will be kept."
LangString StillOpen 0 "Nevasca is still open. Close it, then try again."
LangString TooOld 0 "Nevasca needs Windows 10 or later."
LangString Motto 0 "Stock your cabin and outlast the blizzard"
LangString GameType 0 "Nevasca saved game"
LangString PackType 0 "Nevasca card pack"

!insertmacro MUI_LANGUAGE PortugueseBR
LangString Welcome 0 "Um jogo de cartas e dados para duas a quatro pessoas em uma só tela.$\n$\nEle será instalado só para você. Se você já tem uma versão anterior, suas partidas e configurações continuam como estão."
LangString Ready 0 "Tudo pronto para jogar"
LangString Finish 0 "O Nevasca está no menu Iniciar.$\n$\nSe vocês usarem celulares para ver as cartas, o Windows pode perguntar sobre o firewall: permita o Nevasca em redes privadas."
LangString Play 0 "Jogar agora"
LangString Farewell 0 "O Nevasca será removido. Suas partidas, seus pacotes de cartas, o placar e as configurações serão mantidos."
LangString StillOpen 0 "O Nevasca ainda está aberto. Feche-o e tente de novo."
LangString TooOld 0 "O Nevasca precisa do Windows 10 ou mais recente."
LangString Motto 0 "Abasteça sua cabana e resista à nevasca"
LangString GameType 0 "Partida salva de Nevasca"
LangString PackType 0 "Pacote de cartas de Nevasca"

!insertmacro MUI_LANGUAGE Spanish
LangString Welcome 0 "Un juego de cartas y dados para dos a cuatro personas en una sola pantalla.$\n$\nSe instalará solo para ti. Si ya tienes una versión anterior, tus partidas y ajustes quedan como están."
LangString Ready 0 "Todo listo para jugar"
LangString Finish 0 "Nevasca está en el menú Inicio.$\n$\nSi usas teléfonos para ver las cartas, Windows puede preguntar por el firewall: permite Nevasca en las redes privadas."
LangString Play 0 "Jugar ahora"
LangString Farewell 0 "Se quitará Nevasca. Se conservarán tus partidas, tus paquetes de cartas, el marcador y los ajustes."
LangString StillOpen 0 "Nevasca sigue abierto. Ciérralo y vuelve a intentarlo."
LangString TooOld 0 "Nevasca necesita Windows 10 o posterior."
LangString Motto 0 "Abastece tu cabaña y resiste la ventisca"
LangString GameType 0 "Partida guardada de Nevasca"
LangString PackType 0 "Paquete de cartas de Nevasca"
