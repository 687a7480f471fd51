<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>About</name>
    <message>
        <source>Tagloom {} suggests keywords for photos, and learns your own.

The icons are Lucide's, the place names GeoNames', and the map is Natural Earth's.</source>
        <translation>Tagloom {} suggerisce parole chiave per le foto e impara le tue.

Le icone sono di Lucide, i nomi dei luoghi di GeoNames e la mappa di Natural Earth.</translation>
    </message>
</context>
<context>
    <name>Albums</name>
    <message>
        <source>New Album</source>
        <translation>Nuovo album</translation>
    </message>
    <message>
        <source>Add to an Album</source>
        <translation>Aggiungi a un album</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nome:</translation>
    </message>
    <message>
        <source>Added to “{}”.</source>
        <translation>Aggiunto a «{}».</translation>
    </message>
    <message>
        <source>Taken out of “{}”.</source>
        <translation>Rimosso da «{}».</translation>
    </message>
    <message>
        <source>Change Album</source>
        <translation>Modifica album</translation>
    </message>
    <message>
        <source>New Album…</source>
        <translation>Nuovo album…</translation>
    </message>
</context>
<context>
    <name>BulkDialog</name>
    <message>
        <source>Accept in Bulk</source>
        <translation>Accetta in blocco</translation>
    </message>
    <message>
        <source>Confidence needed</source>
        <translation>Affidabilità richiesta</translation>
    </message>
    <message>
        <source>Put them under</source>
        <translation>Inseriscile sotto</translation>
    </message>
    <message>
        <source>Parent keyword</source>
        <translation>Parola chiave superiore</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>Parola chiave</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Keywords to accept</source>
        <translation>Parole chiave da accettare</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tutte</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Seleziona tutte</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Deseleziona tutte</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accetta</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln photo(s), accept suggestions from</source>
        <translation>
            <numerusform>Per %Ln foto, accetta i suggerimenti a partire da</numerusform>
            <numerusform>Per %Ln foto, accetta i suggerimenti a partire da</numerusform>
        </translation>
    </message>
    <message>
        <source>These keywords are marked as the machine's. They never teach it, and Keywords › Remove Bulk Keywords takes them all off again.</source>
        <translation>Queste parole chiave sono contrassegnate come automatiche. Tagloom non impara da esse, e «Parole chiave › Rimuovi parole chiave automatiche» le toglie tutte.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Conteggio…</translation>
    </message>
    <message>
        <source>new word</source>
        <translation>parola nuova</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keyword(s)</source>
        <translation>
            <numerusform>%Ln parola chiave</numerusform>
            <numerusform>%Ln parole chiave</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln file</numerusform>
        </translation>
    </message>
    <message>
        <source>{} for {}</source>
        <translation>{} per {}</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Map</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>The arrows move the map, and + and − zoom it.</source>
        <translation>Le frecce spostano la mappa, + e − regolano lo zoom.</translation>
    </message>
</context>
<context>
    <name>CaptionBox</name>
    <message>
        <source>Caption</source>
        <translation>Didascalia</translation>
    </message>
    <message>
        <source>Add a caption</source>
        <translation>Aggiungi una didascalia</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>cannot be read: {}</source>
        <translation>impossibile leggere: {}</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>il file è mancante</translation>
    </message>
    <message>
        <source>the file is offline</source>
        <translation>il file è offline</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>il file è di sola lettura</translation>
    </message>
    <message>
        <source>the file is empty; restore it from a backup</source>
        <translation>il file è vuoto; ripristinalo da un backup</translation>
    </message>
    <message>
        <source>the file is cut short; restore it from a backup</source>
        <translation>il file è incompleto; ripristinalo da un backup</translation>
    </message>
    <message>
        <source>damaged or cut short; restore it from a backup</source>
        <translation>danneggiato o incompleto; ripristinalo da un backup</translation>
    </message>
    <message>
        <source>damaged or cut short: none of its frames can be decoded</source>
        <translation>danneggiato o incompleto: nessun fotogramma è decodificabile</translation>
    </message>
    <message>
        <source>damaged or cut short: {}</source>
        <translation>danneggiato o incompleto: {}</translation>
    </message>
    <message>
        <source>damaged, or not in a photo format that Tagloom reads</source>
        <translation>danneggiato, o in un formato foto che Tagloom non legge</translation>
    </message>
    <message>
        <source>damaged, or not in a video format that Tagloom reads</source>
        <translation>danneggiato, o in un formato video che Tagloom non legge</translation>
    </message>
    <message>
        <source>damaged, or a RAW format that LibRaw lacks: {}</source>
        <translation>danneggiato, o in un formato RAW che LibRaw non conosce: {}</translation>
    </message>
    <message>
        <source>its video codec is not one that Tagloom reads</source>
        <translation>Tagloom non legge il suo codec video</translation>
    </message>
    <message>
        <source>it has no picture, only sound or data</source>
        <translation>non contiene immagini, solo audio o dati</translation>
    </message>
    <message>
        <source>too large for the memory that is free</source>
        <translation>troppo grande per la memoria libera</translation>
    </message>
    <message>
        <source>{} x {} pixels is over the limit of {} megapixels</source>
        <translation>{} × {} pixel superano il limite di {} megapixel</translation>
    </message>
    <message>
        <source>it is only in the cloud; fetch it first</source>
        <translation>è solo nel cloud; prima scaricalo</translation>
    </message>
    <message>
        <source>it cannot be fetched: {}</source>
        <translation>impossibile scaricarlo: {}</translation>
    </message>
    <message>
        <source>not a photo format that Tagloom reads</source>
        <translation>non è un formato foto che Tagloom legge</translation>
    </message>
    <message>
        <source>the folder cannot be read: {}</source>
        <translation>impossibile leggere la cartella: {}</translation>
    </message>
    <message>
        <source>the folder is missing or empty; its photos are kept as offline until it is back</source>
        <translation>la cartella è mancante o vuota; le sue foto restano offline finché non torna</translation>
    </message>
    <message>
        <source>it vanished during the scan; scan again when it is back</source>
        <translation>scomparso durante la scansione; ripetila quando torna</translation>
    </message>
    <message>
        <source>{} belongs to another program; export the photos from that</source>
        <translation>{} appartiene a un altro programma; esporta le foto da lì</translation>
    </message>
    <message>
        <source>the sidecar {} cannot be used: {}. It was left untouched; repair it or move it away.</source>
        <translation>il file sidecar {} è inutilizzabile: {}. Non è stato modificato; riparalo o spostalo.</translation>
    </message>
    <message>
        <source>the sidecar {} cannot be used: {}.</source>
        <translation>il file sidecar {} è inutilizzabile: {}.</translation>
    </message>
    <message>
        <source>it is not valid XML ({})</source>
        <translation>non è XML valido ({})</translation>
    </message>
    <message>
        <source>it is not XMP</source>
        <translation>non è XMP</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>è vuoto</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>è incompleto</translation>
    </message>
    <message>
        <source>{} cannot be written: {}. The keywords stay pending; export again when that is put right.</source>
        <translation>Impossibile scrivere {}: {}. Le parole chiave restano in sospeso; esporta di nuovo dopo aver risolto.</translation>
    </message>
    <message>
        <source>the photo is offline. Its keywords stay pending until it is back.</source>
        <translation>la foto è offline. Le sue parole chiave restano in sospeso finché non torna.</translation>
    </message>
    <message>
        <source>the file holds another picture by now. Scan again.</source>
        <translation>il file ora contiene un’altra immagine. Ripeti la scansione.</translation>
    </message>
    <message>
        <source>nothing was written into the photo: {}</source>
        <translation>nella foto non è stato scritto nulla: {}</translation>
    </message>
    <message>
        <source>it is a motion photo, whose clip ExifTool would move</source>
        <translation>è una foto in movimento, di cui ExifTool sposterebbe la clip</translation>
    </message>
    <message>
        <source>Writing into photos needs ExifTool, which is missing. {}.</source>
        <translation>Per scrivere nelle foto serve ExifTool, che manca. {}.</translation>
    </message>
    <message>
        <source>{} cannot be written: {}.</source>
        <translation>Impossibile scrivere {}: {}.</translation>
    </message>
    <message>
        <source>{} cannot be read: {}.</source>
        <translation>Impossibile leggere {}: {}.</translation>
    </message>
    <message>
        <source>{} is there already, and is never replaced. Choose another name.</source>
        <translation>{} esiste già e non viene mai sostituito. Scegli un altro nome.</translation>
    </message>
    <message>
        <source>{} is a file. Share to a folder, or to a new .zip file.</source>
        <translation>{} è un file. Condividi in una cartella o in un nuovo file .zip.</translation>
    </message>
    <message>
        <source>{} is named like a photo or a sidecar. Choose another name.</source>
        <translation>{} ha il nome di una foto o di un file sidecar. Scegli un altro nome.</translation>
    </message>
    <message>
        <source>Tagloom cannot take the metadata out of a video in {}</source>
        <translation>Tagloom non può togliere i metadati da un video in formato {}</translation>
    </message>
    <message>
        <source>its streams cannot be copied: {}</source>
        <translation>impossibile copiarne i flussi: {}</translation>
    </message>
    <message>
        <source>{} was to be kept, but has since gone or been rejected. Nothing changed.</source>
        <translation>{} era da tenere, ma nel frattempo è scomparso o è stato rifiutato. Nulla è cambiato.</translation>
    </message>
    <message>
        <source>The model could not be downloaded: {}. Check the connection and try again, or {}.</source>
        <translation>Impossibile scaricare il modello: {}. Controlla la connessione e riprova, oppure: {}.</translation>
    </message>
    <message>
        <source>{} could not be downloaded: {}. Check the connection and try again, or {}.</source>
        <translation>{} non è stato scaricato: {}. Controlla la connessione e riprova, oppure: {}.</translation>
    </message>
    <message>
        <source>The face model</source>
        <translation>Il modello dei volti</translation>
    </message>
    <message>
        <source>The model for text in pictures</source>
        <translation>Il modello per il testo nelle immagini</translation>
    </message>
    <message>
        <source>{} is not a backup that can be restored: {}.</source>
        <translation>{} non è un backup ripristinabile: {}.</translation>
    </message>
    <message>
        <source>{} is not a date. Write 2019-07-14 10:30, or 2019-07-14, 2019-07 or 2019 alone.</source>
        <translation>{} non è una data. Scrivi 2019-07-14 10:30, o solo 2019-07-14, 2019-07 o 2019.</translation>
    </message>
    <message>
        <source>In {} the day and the month can swap. Put the year first.</source>
        <translation>In {} giorno e mese si possono confondere. Inizia dall’anno.</translation>
    </message>
    <message>
        <source>A date lies between the years {} and {}.</source>
        <translation>Una data deve essere compresa tra gli anni {} e {}.</translation>
    </message>
    <message>
        <source>{} lies in the future.</source>
        <translation>{} è nel futuro.</translation>
    </message>
    <message>
        <source>{} is not a duration. Write +1h30m or -2d, with y, mo, w, d, h, m and s.</source>
        <translation>{} non è una durata. Scrivi +1h30m o -2d, con y, mo, w, d, h, m e s.</translation>
    </message>
    <message>
        <source>{} is not a position. Write it as 60.39,5.32, latitude first.</source>
        <translation>{} non è una posizione. Scrivi 60.39,5.32, prima la latitudine.</translation>
    </message>
    <message>
        <source>{} is not a time zone. Write it as Europe/Oslo or +02:00.</source>
        <translation>{} non è un fuso orario. Scrivi Europe/Oslo o +02:00.</translation>
    </message>
    <message>
        <source>{} is ambiguous. Choose one of: {}{}.</source>
        <translation>{} è ambiguo. Scegli tra: {}{}.</translation>
    </message>
    <message>
        <source>The gazetteer has no town, region or country called {}. Name a town near it, or give the position.</source>
        <translation>Nessuna città, regione o paese noto si chiama {}. Indica una città vicina o la posizione.</translation>
    </message>
    <message>
        <source>{} is not a GPX file, or is damaged: {}.</source>
        <translation>{} non è un file GPX o è danneggiato: {}.</translation>
    </message>
    <message>
        <source>{} has no times, so it cannot tell where a photo was taken.</source>
        <translation>{} non contiene orari, quindi non può indicare dove è stata scattata una foto.</translation>
    </message>
    <message>
        <source>A keyword cannot be empty.</source>
        <translation>Una parola chiave non può essere vuota.</translation>
    </message>
    <message>
        <source>{} cannot be moved under itself.</source>
        <translation>{} non può essere spostata sotto se stessa.</translation>
    </message>
    <message>
        <source>{} is not a built-in word.</source>
        <translation>{} non è una parola integrata.</translation>
    </message>
    <message>
        <source>{} holds keywords of your own. Choose a new parent, such as Auto.</source>
        <translation>{} contiene parole chiave tue. Scegli una nuova parola superiore, ad esempio Auto.</translation>
    </message>
    <message>
        <source>After {}: write one of {}</source>
        <translation>Dopo {}: scrivi uno tra {}</translation>
    </message>
    <message>
        <source>After {}: write a number, as {}</source>
        <translation>Dopo {}: scrivi un numero, come {}</translation>
    </message>
    <message>
        <source>Write a date as {}</source>
        <translation>Scrivi una data come {}</translation>
    </message>
    <message>
        <source>Write a rating as 3, &gt;=3 or 2..4</source>
        <translation>Scrivi una valutazione come 3, &gt;=3 o 2..4</translation>
    </message>
    <message>
        <source>{} is not a field. Put it in quotes, or use one of {}</source>
        <translation>{} non è un campo. Mettilo tra virgolette, o usa uno tra {}</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permesso negato</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>File system di sola lettura</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Spazio esaurito sul dispositivo</translation>
    </message>
</context>
<context>
    <name>ChangeWording</name>
    <message>
        <source>title</source>
        <translation>titolo</translation>
    </message>
    <message>
        <source>caption</source>
        <translation>didascalia</translation>
    </message>
    <message>
        <source>alt text</source>
        <translation>testo alternativo</translation>
    </message>
    <message>
        <source>creator</source>
        <translation>autore</translation>
    </message>
    <message>
        <source>copyright</source>
        <translation>copyright</translation>
    </message>
    <message>
        <source>rating</source>
        <translation>valutazione</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rifiutata</translation>
    </message>
    <message>
        <source>label</source>
        <translation>etichetta</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>rotazione</translation>
    </message>
    <message>
        <source>date</source>
        <translation>data</translation>
    </message>
    <message>
        <source>position</source>
        <translation>posizione</translation>
    </message>
    <message>
        <source>place names</source>
        <translation>nomi dei luoghi</translation>
    </message>
    <message>
        <source>removed: {}</source>
        <translation>rimosso: {}</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>Show Where</source>
        <translation>Mostra dove</translation>
    </message>
    <message>
        <source>Yes, it is</source>
        <translation>Sì, lo è</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Foto precedente</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Foto successiva</translation>
    </message>
    <message>
        <source>Back to the Page</source>
        <translation>Torna alla pagina</translation>
    </message>
    <message>
        <source>Enlarged photo</source>
        <translation>Foto ingrandita</translation>
    </message>
</context>
<context>
    <name>CloudBanner</name>
    <message>
        <source>Fetch…</source>
        <translation>Scarica…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Non ora</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are only in the cloud.</source>
        <translation>
            <numerusform>%Ln foto è solo nel cloud.</numerusform>
            <numerusform>%Ln foto sono solo nel cloud.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} (%Ln photo(s))</source>
        <translation>
            <numerusform>{} (%Ln foto)</numerusform>
            <numerusform>{} (%Ln foto)</numerusform>
        </translation>
    </message>
    <message>
        <source>Another Folder…</source>
        <translation>Altra cartella…</translation>
    </message>
    <message>
        <source>Fetch from the Cloud</source>
        <translation>Scarica dal cloud</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>X rejects the framed photo, and 1 to 5 rate it.</source>
        <translation>X rifiuta la foto incorniciata, da 1 a 5 la valutano.</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Foto precedente</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Foto successiva</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>Ingrandisci o riduci</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} di {}</translation>
    </message>
</context>
<context>
    <name>CompletingBox</name>
    <message>
        <source>Completions</source>
        <translation>Completamenti</translation>
    </message>
</context>
<context>
    <name>Culling</name>
    <message>
        <source>Reject</source>
        <translation>Rifiuta</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Valuta</translation>
    </message>
    <message>
        <source>Take the Rejection Back</source>
        <translation>Annulla il rifiuto</translation>
    </message>
    <message>
        <source>Change Label</source>
        <translation>Modifica etichetta</translation>
    </message>
</context>
<context>
    <name>DescribePanel</name>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>2019-07-14 10:30, or a year alone</source>
        <translation>2019-07-14 10:30, o solo l’anno</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posizione</translation>
    </message>
    <message>
        <source>Latitude, longitude</source>
        <translation>Latitudine, longitudine</translation>
    </message>
    <message>
        <source>Apply Template</source>
        <translation>Applica predefinito</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Didascalia</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line</source>
        <translation>Maiusc+Invio: nuova riga</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>Testo alternativo</translation>
    </message>
    <message>
        <source>For those who cannot see the picture</source>
        <translation>Per chi non può vedere l’immagine</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Autore</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>Shift…</source>
        <translation>Sposta…</translation>
    </message>
    <message>
        <source>Shift the dates</source>
        <translation>Sposta le date</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifica…</translation>
    </message>
    <message>
        <source>Edit the template</source>
        <translation>Modifica il predefinito</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etichetta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) selected</source>
        <translation>
            <numerusform>%Ln foto selezionata</numerusform>
            <numerusform>%Ln foto selezionate</numerusform>
        </translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>Descrivi</translation>
    </message>
    <message>
        <source>Set Date</source>
        <translation>Imposta data</translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Imposta posizione</translation>
    </message>
</context>
<context>
    <name>DetailNames</name>
    <message>
        <source>Title</source>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Didascalia</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>Testo alternativo</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Autore</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valutazione</translation>
    </message>
    <message>
        <source>Colour label</source>
        <translation>Etichetta colore</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotazione</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posizione</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Luogo</translation>
    </message>
</context>
<context>
    <name>DuplicatesPage</name>
    <message>
        <source>Resolve All…</source>
        <translation>Risolvi tutti…</translation>
    </message>
    <message>
        <source>Earlier sets</source>
        <translation>Gruppi precedenti</translation>
    </message>
    <message>
        <source>More sets</source>
        <translation>Altri gruppi</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicati</translation>
    </message>
    <message>
        <source>Looking for copies…</source>
        <translation>Ricerca di copie…</translation>
    </message>
    <message>
        <source>Sets of duplicates</source>
        <translation>Gruppi di duplicati</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ingrandisci</translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s)</source>
        <translation>
            <numerusform>%Ln gruppo</numerusform>
            <numerusform>%Ln gruppi</numerusform>
        </translation>
    </message>
    <message>
        <source>More may be found while the photos are analysed.</source>
        <translation>Potrebbero comparirne altri durante l’analisi.</translation>
    </message>
    <message>
        <source>Click a file to keep it. The others are rejected, and not deleted.</source>
        <translation>Fai clic sul file da tenere. Gli altri vengono rifiutati, non eliminati.</translation>
    </message>
    <message>
        <source>No duplicates</source>
        <translation>Nessun duplicato</translation>
    </message>
    <message>
        <source>No photo is here more than once.</source>
        <translation>Nessuna foto è presente più volte.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Tenuta</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rifiutata</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Tieni</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rifiuta</translation>
    </message>
    <message>
        <source>Keep Too</source>
        <translation>Tieni anche</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Risolvi</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Risolto</translation>
    </message>
    <message numerus="yes">
        <source>Reject %Ln file(s)? The files that are kept get their keywords, ratings and facts. No file is deleted, and this can be undone.</source>
        <translation>
            <numerusform>Rifiutare %Ln file? I file tenuti ne ricevono parole chiave, valutazioni e dati. Nessun file viene eliminato e l’operazione si può annullare.</numerusform>
            <numerusform>Rifiutare %Ln file? I file tenuti ne ricevono parole chiave, valutazioni e dati. Nessun file viene eliminato e l’operazione si può annullare.</numerusform>
        </translation>
    </message>
    <message>
        <source>Resolve Duplicates</source>
        <translation>Risolvi duplicati</translation>
    </message>
    <message>
        <source>Rejected file</source>
        <translation>File rifiutato</translation>
    </message>
    <message>
        <source>The keeper has</source>
        <translation>Valore tenuto</translation>
    </message>
    <message>
        <source>It did not get</source>
        <translation>Valore non ripreso</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflitti</translation>
    </message>
    <message>
        <source>Where the files disagree, the keeper's own value stands.</source>
        <translation>Se i file non concordano, vale il valore di quello tenuto.</translation>
    </message>
</context>
<context>
    <name>ExploreHint</name>
    <message>
        <source>Tagloom has begun to recognise what is in your photos.</source>
        <translation>Tagloom ha iniziato a riconoscere il contenuto delle tue foto.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Esplora</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>ExplorePage</name>
    <message>
        <source>Explore</source>
        <translation>Esplora</translation>
    </message>
    <message>
        <source>What the photos show</source>
        <translation>Cosa mostrano le foto</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Caricamento…</translation>
    </message>
    <message>
        <source>What Tagloom has found in your photos</source>
        <translation>Cosa ha trovato Tagloom nelle tue foto</translation>
    </message>
    <message>
        <source>Add a folder, and its people, places and subjects appear here.</source>
        <translation>Aggiungi una cartella: qui compariranno persone, luoghi e soggetti.</translation>
    </message>
    <message>
        <source>Nothing found yet</source>
        <translation>Ancora nessun risultato</translation>
    </message>
    <message>
        <source>More appears here as the photos are analysed.</source>
        <translation>Qui comparirà altro man mano che le foto vengono analizzate.</translation>
    </message>
    <message>
        <source>To see what is in the pictures, download the model from the Model menu.</source>
        <translation>Per vedere cosa c’è nelle immagini, scarica il modello dal menu Modello.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln foto</numerusform>
            <numerusform>%Ln foto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln</source>
        <translation>
            <numerusform>Verifica %Ln</numerusform>
            <numerusform>Verifica %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportActions</name>
    <message>
        <source>Text (*.txt)</source>
        <translation>Testo (*.txt)</translation>
    </message>
    <message>
        <source>Export the Shown Photos' Keywords</source>
        <translation>Esporta le parole chiave delle foto mostrate</translation>
    </message>
    <message>
        <source>Back Up the Library</source>
        <translation>Esegui backup della libreria</translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation>Ripristina la libreria</translation>
    </message>
    <message>
        <source>Replace the library with {}? What it holds now is kept in {}.</source>
        <translation>Sostituire la libreria con {}? Il contenuto attuale viene conservato in {}.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Wrote {}.</source>
        <translation>{} è stato scritto.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>The program that will read the keywords</source>
        <translation>Il programma che leggerà le parole chiave</translation>
    </message>
    <message>
        <source>All that is not exported yet</source>
        <translation>Tutto ciò che non è ancora esportato</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected photo(s)</source>
        <translation>
            <numerusform>%Ln foto selezionata</numerusform>
            <numerusform>%Ln foto selezionate</numerusform>
        </translation>
    </message>
    <message>
        <source>All photos</source>
        <translation>Tutte le foto</translation>
    </message>
    <message>
        <source>Which photos</source>
        <translation>Quali foto</translation>
    </message>
    <message>
        <source>Also write into the photos themselves</source>
        <translation>Scrivi anche nelle foto stesse</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifiche</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>for</source>
        <translation>per</translation>
    </message>
    <message>
        <source>Comparing with the files…</source>
        <translation>Confronto con i file…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sidecar(s) to write.</source>
        <translation>
            <numerusform>%Ln file sidecar da scrivere.</numerusform>
            <numerusform>%Ln file sidecar da scrivere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) to write into.</source>
        <translation>
            <numerusform>%Ln foto in cui scrivere.</numerusform>
            <numerusform>%Ln foto in cui scrivere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your photos are not changed.</source>
        <translation>Le tue foto non vengono modificate.</translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation>È tutto aggiornato.</translation>
    </message>
    <message>
        <source>This program sees a JPEG's keywords only if they are written into it.</source>
        <translation>Questo programma vede le parole chiave di un JPEG solo se sono scritte al suo interno.</translation>
    </message>
    <message>
        <source>This changes your JPEG, HEIC, TIFF, PNG and DNG files. ExifTool writes a copy of each, and the copy replaces the photo only if its picture is unchanged. Other RAW files and videos are never touched. Your backup program will see the photos as changed.</source>
        <translation>I tuoi file JPEG, HEIC, TIFF, PNG e DNG verranno modificati. ExifTool scrive una copia di ciascuno, che sostituisce la foto solo se l’immagine è invariata. Gli altri file RAW e i video non vengono mai toccati. Il tuo programma di backup vedrà le foto come modificate.</translation>
    </message>
    <message>
        <source>Write into the Photos?</source>
        <translation>Scrivere nelle foto?</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Scrivi</translation>
    </message>
    <message>
        <source>Exporting… Closing this stops after the present file.</source>
        <translation>Esportazione… Se chiudi, si ferma dopo il file in corso.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln file(s).</source>
        <translation>
            <numerusform>%Ln file scritto.</numerusform>
            <numerusform>%Ln file scritti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed, and can be exported later.</source>
        <translation>
            <numerusform>%Ln non riuscito, da esportare più tardi.</numerusform>
            <numerusform>%Ln non riusciti, da esportare più tardi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>New file:</source>
        <translation>Nuovo file:</translation>
    </message>
</context>
<context>
    <name>FaceForm</name>
    <message>
        <source>Drag the box or its corners. Alt+arrows move it, and with Shift resize it.</source>
        <translation>Trascina il riquadro o i suoi angoli. Alt+frecce lo spostano, con Maiusc lo ridimensionano.</translation>
    </message>
    <message>
        <source>Keep (Enter)</source>
        <translation>Conferma (Invio)</translation>
    </message>
    <message>
        <source>Delete the box (Alt+Del)</source>
        <translation>Elimina il riquadro (Alt+Canc)</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Annulla (Esc)</translation>
    </message>
</context>
<context>
    <name>FaceLabels</name>
    <message>
        <source>Change the name {}</source>
        <translation>Modifica il nome {}</translation>
    </message>
    <message>
        <source>{}?</source>
        <translation>{}?</translation>
    </message>
    <message>
        <source>Is this {}?</source>
        <translation>È {}?</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Aggiungi un nome</translation>
    </message>
    <message>
        <source>Name this face</source>
        <translation>Dai un nome a questo volto</translation>
    </message>
</context>
<context>
    <name>FacesView</name>
    <message>
        <source>Show Photos</source>
        <translation>Mostra foto</translation>
    </message>
    <message>
        <source>Back to all people</source>
        <translation>Torna a tutte le persone</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Volti</translation>
    </message>
    <message>
        <source>Split Off</source>
        <translation>Separa</translation>
    </message>
    <message>
        <source>Not This Person</source>
        <translation>Non è questa persona</translation>
    </message>
    <message>
        <source>Unnamed group</source>
        <translation>Gruppo senza nome</translation>
    </message>
    <message>
        <source>Select the faces that do not belong. A double click opens a photo.</source>
        <translation>Seleziona i volti che non c’entrano. Un doppio clic apre la foto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln foto</numerusform>
            <numerusform>%Ln foto</numerusform>
        </translation>
    </message>
    <message>
        <source>Is this {}?</source>
        <translation>È {}?</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confermato</translation>
    </message>
    <message>
        <source>Face {}</source>
        <translation>Volto {}</translation>
    </message>
    <message>
        <source>Name Selected…</source>
        <translation>Nomina selezionati…</translation>
    </message>
    <message>
        <source>Name All…</source>
        <translation>Nomina tutti…</translation>
    </message>
    <message numerus="yes">
        <source>Confirm %Ln</source>
        <translation>
            <numerusform>Conferma %Ln</numerusform>
            <numerusform>Conferma %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Chi è?</translation>
    </message>
</context>
<context>
    <name>FactSheet</name>
    <message>
        <source>From the file's name</source>
        <translation>Dal nome del file</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>Senza data</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Clear</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Clear: {}</source>
        <translation>Cancella: {}</translation>
    </message>
    <message>
        <source>Differs among the photos</source>
        <translation>Varia tra le foto</translation>
    </message>
</context>
<context>
    <name>Filmstrip</name>
    <message>
        <source>Filmstrip</source>
        <translation>Provino</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Filters</source>
        <translation>Filtri</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valutazione</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etichetta</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Fotocamera</translation>
    </message>
    <message>
        <source>Show only the photos that have no keywords</source>
        <translation>Mostra solo le foto senza parole chiave</translation>
    </message>
    <message>
        <source>Untagged</source>
        <translation>Senza parole chiave</translation>
    </message>
    <message>
        <source>Any camera</source>
        <translation>Fotocamera</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>Valutazione</translation>
    </message>
    <message>
        <source>{} or more</source>
        <translation>{} o più</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>Senza stelle</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rifiutate</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Etichetta</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>RAW files</source>
        <translation>File RAW</translation>
    </message>
    <message>
        <source>Screenshots</source>
        <translation>Screenshot</translation>
    </message>
    <message>
        <source>Panoramas</source>
        <translation>Panorami</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>B/N</translation>
    </message>
    <message>
        <source>Blurry</source>
        <translation>Sfocate</translation>
    </message>
</context>
<context>
    <name>FolderActions</name>
    <message>
        <source>Add a Folder</source>
        <translation>Aggiungi una cartella</translation>
    </message>
    <message>
        <source>Take {} out of the library? No file is deleted, and its keywords are there again if you add it later.</source>
        <translation>Rimuovere {} dalla libreria? Nessun file viene eliminato, e le parole chiave torneranno se la aggiungi di nuovo.</translation>
    </message>
    <message>
        <source>Remove Folder</source>
        <translation>Rimuovi cartella</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Where Is It Now?</source>
        <translation>Dove si trova ora?</translation>
    </message>
</context>
<context>
    <name>FolderWatch</name>
    <message numerus="yes">
        <source>Found %Ln photo(s).</source>
        <translation>
            <numerusform>%Ln foto trovata.</numerusform>
            <numerusform>%Ln foto trovate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln other file(s)</source>
        <translation>
            <numerusform>Ignorato %Ln altro file</numerusform>
            <numerusform>Ignorati altri %Ln file</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Something was set aside for %Ln photo(s), and needs a look.</source>
        <translation>
            <numerusform>Alcuni dati di %Ln foto sono stati messi da parte e vanno controllati.</numerusform>
            <numerusform>Alcuni dati di %Ln foto sono stati messi da parte e vanno controllati.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>Photos</source>
        <translation>Foto</translation>
    </message>
</context>
<context>
    <name>GroupGrid</name>
    <message>
        <source>People and unnamed groups</source>
        <translation>Persone e gruppi senza nome</translation>
    </message>
</context>
<context>
    <name>GroupsView</name>
    <message>
        <source>Loading…</source>
        <translation>Caricamento…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nomina</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unisci</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Forget All Faces…</source>
        <translation>Dimentica tutti i volti…</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Persone</translation>
    </message>
    <message>
        <source>Show All Faces</source>
        <translation>Mostra tutti i volti</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Con nome</translation>
    </message>
    <message>
        <source>Not named yet</source>
        <translation>Ancora senza nome</translation>
    </message>
    <message>
        <source>Seen once</source>
        <translation>Visti una volta</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Nascosti</translation>
    </message>
    <message>
        <source>Type a name under a face. Drag to merge, and double-click to correct.</source>
        <translation>Scrivi un nome sotto un volto. Trascina per unire, doppio clic per correggere.</translation>
    </message>
    <message>
        <source>Still looking for faces. You can type names meanwhile.</source>
        <translation>Ricerca dei volti in corso. Intanto puoi scrivere i nomi.</translation>
    </message>
    <message>
        <source>Looking for faces…</source>
        <translation>Ricerca dei volti…</translation>
    </message>
    <message>
        <source>No faces found</source>
        <translation>Nessun volto trovato</translation>
    </message>
    <message>
        <source>{}?</source>
        <translation>{}?</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Aggiungi un nome</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln foto</numerusform>
            <numerusform>%Ln foto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln</source>
        <translation>
            <numerusform>Verifica %Ln</numerusform>
            <numerusform>Verifica %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Again</source>
        <translation>Mostra di nuovo</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Nascondi</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtra</translation>
    </message>
    <message>
        <source>Narrow what is shown</source>
        <translation>Restringi ciò che è mostrato</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln foto</numerusform>
            <numerusform>%Ln foto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggested</source>
        <translation>
            <numerusform>%Ln suggerita</numerusform>
            <numerusform>%Ln suggerite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stack(s)</source>
        <translation>
            <numerusform>%Ln pila</numerusform>
            <numerusform>%Ln pile</numerusform>
        </translation>
    </message>
    <message>
        <source>the closest</source>
        <translation>le più simili</translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln suggestion(s)</source>
        <translation>
            <numerusform>Verifica %Ln suggerimento</numerusform>
            <numerusform>Verifica %Ln suggerimenti</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Modifiche</translation>
    </message>
    <message>
        <source>An undo takes back only what nobody has changed since.</source>
        <translation>Si annulla solo ciò che nessuno ha modificato nel frattempo.</translation>
    </message>
    <message>
        <source>Undo This Edit</source>
        <translation>Annulla questa modifica</translation>
    </message>
    <message>
        <source>Nothing has been edited yet.</source>
        <translation>Non è ancora stato modificato nulla.</translation>
    </message>
    <message>
        <source>Undone: {}</source>
        <translation>Annullato: {}</translation>
    </message>
    <message>
        <source>Redo This Edit</source>
        <translation>Ripeti questa modifica</translation>
    </message>
    <message>
        <source>Change from the History</source>
        <translation>Modifica dalla cronologia</translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln photo(s).</source>
        <translation>
            <numerusform>%Ln foto modificata.</numerusform>
            <numerusform>%Ln foto modificate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln value(s) that someone has changed since.</source>
        <translation>
            <numerusform>%Ln valore modificato nel frattempo è rimasto invariato.</numerusform>
            <numerusform>%Ln valori modificati nel frattempo sono rimasti invariati.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryWording</name>
    <message>
        <source>Added {0}</source>
        <translation>Aggiunta di {0}</translation>
    </message>
    <message>
        <source>Accepted {0} in bulk</source>
        <translation>Accettazione in blocco di {0}</translation>
    </message>
    <message>
        <source>Removed {0}</source>
        <translation>Rimozione di {0}</translation>
    </message>
    <message>
        <source>Rejected {0}</source>
        <translation>Rifiuto di {0}</translation>
    </message>
    <message>
        <source>Took back the rejection of {0}</source>
        <translation>Annullamento del rifiuto di {0}</translation>
    </message>
    <message>
        <source>Created the keyword {0}</source>
        <translation>Creazione della parola chiave {0}</translation>
    </message>
    <message>
        <source>Changed the keyword {0}</source>
        <translation>Modifica della parola chiave {0}</translation>
    </message>
    <message>
        <source>Renamed {0} to {1}</source>
        <translation>{0} rinominata in {1}</translation>
    </message>
    <message>
        <source>Merged {0} into {1}</source>
        <translation>Unione di {0} con {1}</translation>
    </message>
    <message>
        <source>Deleted the keyword {0}</source>
        <translation>Eliminazione della parola chiave {0}</translation>
    </message>
    <message>
        <source>{0}: set to {1}</source>
        <translation>{0}: nuovo valore {1}</translation>
    </message>
    <message>
        <source>{0}: changed</source>
        <translation>{0}: modifica</translation>
    </message>
    <message>
        <source>{0}: cleared</source>
        <translation>{0}: cancellazione</translation>
    </message>
    <message>
        <source>Turned the picture</source>
        <translation>Rotazione dell’immagine</translation>
    </message>
    <message>
        <source>Named the face of {0}</source>
        <translation>Volto identificato come {0}</translation>
    </message>
    <message>
        <source>Said that a face is not {0}</source>
        <translation>Indicato che un volto non è {0}</translation>
    </message>
    <message>
        <source>Split faces off their group</source>
        <translation>Volti separati dal loro gruppo</translation>
    </message>
    <message>
        <source>Moved the box of a face</source>
        <translation>Spostamento del riquadro di un volto</translation>
    </message>
    <message>
        <source>Deleted the box of a face</source>
        <translation>Eliminazione del riquadro di un volto</translation>
    </message>
    <message>
        <source>Merged groups of faces</source>
        <translation>Unione di gruppi di volti</translation>
    </message>
    <message>
        <source>Hid a group of faces</source>
        <translation>Gruppo di volti nascosto</translation>
    </message>
    <message>
        <source>Showed a group of faces again</source>
        <translation>Gruppo di volti mostrato di nuovo</translation>
    </message>
    <message>
        <source>Dismissed missing photos</source>
        <translation>Foto mancanti ignorate</translation>
    </message>
    <message>
        <source>Resolved duplicates</source>
        <translation>Duplicati risolti</translation>
    </message>
    <message>
        <source>Imported {0}</source>
        <translation>Importazione di {0}</translation>
    </message>
    <message>
        <source>Edited the library</source>
        <translation>Modifica della libreria</translation>
    </message>
</context>
<context>
    <name>ImportActions</name>
    <message>
        <source>Catalogues (*.lrcat digikam4.db);;All files (*)</source>
        <translation>Cataloghi (*.lrcat digikam4.db);;Tutti i file (*)</translation>
    </message>
    <message>
        <source>Import from Lightroom or digiKam</source>
        <translation>Importa da Lightroom o digiKam</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import from Lightroom or digiKam</source>
        <translation>Importa da Lightroom o digiKam</translation>
    </message>
    <message>
        <source>In the catalogue</source>
        <translation>Nel catalogo</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Su questo computer</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trovate</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Cartelle</translation>
    </message>
    <message>
        <source>Locate the Folder…</source>
        <translation>Individua la cartella…</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Osservazioni</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Osservazione</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importa</translation>
    </message>
    <message>
        <source>Conflicts, and photos not found</source>
        <translation>Conflitti e foto non trovate</translation>
    </message>
    <message>
        <source>Reading the catalogue…</source>
        <translation>Lettura del catalogo…</translation>
    </message>
    <message>
        <source>Where Is {} Now?</source>
        <translation>Dove si trova ora {}?</translation>
    </message>
    <message>
        <source>Importing… The catalogue and your photos are not changed.</source>
        <translation>Importazione… Il catalogo e le tue foto non vengono modificati.</translation>
    </message>
</context>
<context>
    <name>ImportWording</name>
    <message>
        <source>None of the catalogue's photos was found. Locate their folder.</source>
        <translation>Nessuna foto del catalogo è stata trovata. Individua la loro cartella.</translation>
    </message>
    <message>
        <source>The library has all of this already.</source>
        <translation>La libreria contiene già tutto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will get your work from {}.</source>
        <translation>
            <numerusform>%Ln foto riceverà il tuo lavoro da {}.</numerusform>
            <numerusform>%Ln foto riceveranno il tuo lavoro da {}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keywords: {}. Named faces: {}. Ratings, dates and other fields: {}.</source>
        <translation>Parole chiave: {}. Volti con nome: {}. Valutazioni, date e altri campi: {}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will be added to the library.</source>
        <translation>
            <numerusform>%Ln foto verrà aggiunta alla libreria.</numerusform>
            <numerusform>%Ln foto verranno aggiunte alla libreria.</numerusform>
        </translation>
    </message>
    <message>
        <source>One Undo takes the work back.</source>
        <translation>Basta un «Annulla» per tornare indietro.</translation>
    </message>
    <message numerus="yes">
        <source>Imported your work on %Ln photo(s).</source>
        <translation>
            <numerusform>Importato il tuo lavoro su %Ln foto.</numerusform>
            <numerusform>Importato il tuo lavoro su %Ln foto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Several folders fit. Choose one.</source>
        <translation>Più cartelle corrispondono. Scegline una.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Non trovata</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} di {}</translation>
    </message>
    <message>
        <source>{0} stays off, since it was taken off here.</source>
        <translation>{0} non viene aggiunta, perché è stata rimossa qui.</translation>
    </message>
    <message>
        <source>The face of {0} stays as it was named here.</source>
        <translation>Il volto di {0} mantiene il nome dato qui.</translation>
    </message>
    <message>
        <source>{2}: “{1}” stays, as edited here. The catalogue has “{0}”.</source>
        <translation>{2}: resta «{1}», modificato qui. Il catalogo ha «{0}».</translation>
    </message>
    <message>
        <source>{2}: the catalogue's “{0}” replaces the sidecar's “{1}”.</source>
        <translation>{2}: «{0}» del catalogo sostituisce «{1}» del file sidecar.</translation>
    </message>
    <message>
        <source>{2}: the catalogue's “{0}” is left out. {1}</source>
        <translation>{2}: «{0}» del catalogo viene tralasciato. {1}</translation>
    </message>
    <message>
        <source>This folder could be {}.</source>
        <translation>Questa cartella potrebbe essere {}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) not found can be imported later.</source>
        <translation>
            <numerusform>%Ln foto non trovata potrà essere importata più tardi.</numerusform>
            <numerusform>%Ln foto non trovate potranno essere importate più tardi.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Find Faces</source>
        <translation>Trova i volti</translation>
    </message>
    <message>
        <source>Take the Model from a Folder…</source>
        <translation>Carica il modello da una cartella…</translation>
    </message>
    <message>
        <source>Tagloom groups the faces in your photos, and you give each group a name.</source>
        <translation>Tagloom raggruppa i volti delle tue foto e tu dai un nome a ogni gruppo.</translation>
    </message>
    <message>
        <source>This downloads a face model of {}.</source>
        <translation>Verrà scaricato un modello dei volti di {}.</translation>
    </message>
    <message>
        <source>No photo, face or name leaves this computer.</source>
        <translation>Foto, volti e nomi non lasciano questo computer.</translation>
    </message>
    <message>
        <source>Find the people in your photos</source>
        <translation>Trova le persone nelle tue foto</translation>
    </message>
    <message>
        <source>The Face Model's Folder</source>
        <translation>Cartella del modello dei volti</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Scorciatoie da tastiera</translation>
    </message>
    <message>
        <source>To do this</source>
        <translation>Azione</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Move between the window's parts</source>
        <translation>Spostarsi tra le parti della finestra</translation>
    </message>
    <message>
        <source>Move between photos</source>
        <translation>Spostarsi tra le foto</translation>
    </message>
    <message>
        <source>The arrows</source>
        <translation>Frecce</translation>
    </message>
    <message>
        <source>Select a run of photos</source>
        <translation>Selezionare una serie di foto</translation>
    </message>
    <message>
        <source>Shift and the arrows</source>
        <translation>Maiusc e frecce</translation>
    </message>
    <message>
        <source>Add the photo to the selection</source>
        <translation>Aggiungere la foto alla selezione</translation>
    </message>
    <message>
        <source>Zoom in the loupe</source>
        <translation>Zoom nella lente</translation>
    </message>
    <message>
        <source>The next photo, also while zoomed</source>
        <translation>Foto successiva, anche con lo zoom</translation>
    </message>
    <message>
        <source>Open the menu of a photo, folder or keyword</source>
        <translation>Aprire il menu di una foto, cartella o parola chiave</translation>
    </message>
</context>
<context>
    <name>KeywordActions</name>
    <message>
        <source>New Keyword</source>
        <translation>Nuova parola chiave</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nome:</translation>
    </message>
    <message>
        <source>Keyword to review:</source>
        <translation>Parola chiave da verificare:</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Verifica</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Rinomina</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Nuovo nome:</translation>
    </message>
    <message>
        <source>New parent, or nothing for the top:</source>
        <translation>Nuova parola superiore, o niente per il primo livello:</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Sposta</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unisci</translation>
    </message>
    <message>
        <source>The keyword to keep:</source>
        <translation>Parola chiave da tenere:</translation>
    </message>
    <message>
        <source>Delete {} and every keyword inside?</source>
        <translation>Eliminare {} e tutte le parole chiave che contiene?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Change Synonyms</source>
        <translation>Modifica sinonimi</translation>
    </message>
    <message>
        <source>Other words for it, separated by commas:</source>
        <translation>I suoi sinonimi, separati da virgole:</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Sinonimi</translation>
    </message>
    <message>
        <source>Change Kind</source>
        <translation>Modifica genere</translation>
    </message>
    <message>
        <source>Change Built-in Word</source>
        <translation>Modifica parola integrata</translation>
    </message>
    <message>
        <source>The built-in word that {} means:</source>
        <translation>Parola integrata che corrisponde a {}:</translation>
    </message>
    <message>
        <source>Built-in Word</source>
        <translation>Parola integrata</translation>
    </message>
    <message>
        <source>Never Suggest</source>
        <translation>Non suggerire mai</translation>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation>Suggerisci di nuovo</translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln photo(s).</source>
        <translation>
            <numerusform>%Ln foto modificata.</numerusform>
            <numerusform>%Ln foto modificate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Bulk Keywords</source>
        <translation>Rimuovi parole chiave automatiche</translation>
    </message>
    <message>
        <source>Import a Keyword List</source>
        <translation>Importa un elenco di parole chiave</translation>
    </message>
    <message>
        <source>Import Keywords</source>
        <translation>Importa parole chiave</translation>
    </message>
    <message>
        <source>Export the Keyword List</source>
        <translation>Esporta l’elenco delle parole chiave</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keyword(s)</source>
        <translation>
            <numerusform>%Ln parola chiave</numerusform>
            <numerusform>%Ln parole chiave</numerusform>
        </translation>
    </message>
    <message>
        <source>“{}”</source>
        <translation>«{}»</translation>
    </message>
    <message>
        <source>Merge {} into {}?</source>
        <translation>Unire {} a {}?</translation>
    </message>
    <message>
        <source>Change {} to {}?</source>
        <translation>Cambiare {} in {}?</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifica</translation>
    </message>
    <message numerus="yes">
        <source>This changes %Ln photo(s).</source>
        <translation>
            <numerusform>La modifica riguarda %Ln foto.</numerusform>
            <numerusform>La modifica riguarda %Ln foto.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KeywordBox</name>
    <message>
        <source>Add keywords</source>
        <translation>Aggiungi parole chiave</translation>
    </message>
    <message>
        <source>Add keywords, separated by commas</source>
        <translation>Parole chiave, separate da virgole</translation>
    </message>
</context>
<context>
    <name>KeywordChips</name>
    <message>
        <source>Keywords</source>
        <translation>Parole chiave</translation>
    </message>
    <message>
        <source>Remove {}</source>
        <translation>Rimuovi {}</translation>
    </message>
    <message>
        <source>Confirm {} for all</source>
        <translation>Conferma {} per tutte</translation>
    </message>
    <message>
        <source>bulk</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Restore {}</source>
        <translation>Ripristina {}</translation>
    </message>
    <message>
        <source>removed elsewhere</source>
        <translation>rimossa altrove</translation>
    </message>
    <message>
        <source>Take back the rejection of {}</source>
        <translation>Annulla il rifiuto di {}</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} di {}</translation>
    </message>
</context>
<context>
    <name>Label</name>
    <message>
        <source>Red</source>
        <translation>Rosso</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Giallo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Viola</translation>
    </message>
</context>
<context>
    <name>LabelRow</name>
    <message>
        <source>Clear</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Take the label off</source>
        <translation>Rimuovi l’etichetta</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Varia</translation>
    </message>
</context>
<context>
    <name>LessLikely</name>
    <message>
        <source>Less likely keywords</source>
        <translation>Parole chiave meno probabili</translation>
    </message>
    <message>
        <source>Add {}</source>
        <translation>Aggiungi {}</translation>
    </message>
</context>
<context>
    <name>LibraryTree</name>
    <message>
        <source>Folders and keywords</source>
        <translation>Cartelle e parole chiave</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>Untagged</source>
        <translation>Senza parole chiave</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Non esportate</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rifiutate</translation>
    </message>
    <message>
        <source>Accepted in bulk</source>
        <translation>Accettate in blocco</translation>
    </message>
    <message>
        <source>Changed elsewhere</source>
        <translation>Modificate altrove</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Mancanti</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illeggibili</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Esplora</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Persone</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Da verificare</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicati</translation>
    </message>
    <message>
        <source>In these photos</source>
        <translation>In queste foto</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Libreria</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Cartelle</translation>
    </message>
    <message>
        <source>Albums</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>The key B adds photos to {}.</source>
        <translation>Il tasto B aggiunge le foto a {}.</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Parole chiave</translation>
    </message>
</context>
<context>
    <name>LostBanner</name>
    <message>
        <source>Locate…</source>
        <translation>Individua…</translation>
    </message>
    <message>
        <source>Stop Showing</source>
        <translation>Non mostrare più</translation>
    </message>
    <message>
        <source>{} is no longer where it was. Its keywords are kept.</source>
        <translation>{} non è più dov’era. Le sue parole chiave vengono conservate.</translation>
    </message>
    <message>
        <source>{} cannot be reached. Its drive is away, or it is in the cloud.</source>
        <translation>{} non è raggiungibile. Il disco è scollegato, o il file è nel cloud.</translation>
    </message>
    <message>
        <source>Where Is {} Now?</source>
        <translation>Dove si trova ora {}?</translation>
    </message>
    <message>
        <source>If a file comes back, so do its keywords.</source>
        <translation>Se un file torna, tornano anche le sue parole chiave.</translation>
    </message>
</context>
<context>
    <name>LoupeBar</name>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Foto precedente</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Foto successiva</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>Ruota a sinistra</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>Ruota a destra</translation>
    </message>
    <message>
        <source>Show faces</source>
        <translation>Mostra i volti</translation>
    </message>
    <message>
        <source>Add a face</source>
        <translation>Aggiungi un volto</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>Ingrandisci o riduci</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Confronta</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Schermo intero</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} di {}</translation>
    </message>
</context>
<context>
    <name>LoupePage</name>
    <message>
        <source>Play in your video player</source>
        <translation>Riproduci nel tuo lettore video</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>Tagloom's Manual</source>
        <translation>Manuale di Tagloom (in inglese)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuale</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Place Photos</source>
        <translation>Posiziona foto</translation>
    </message>
    <message>
        <source>Show the photos without a position, to drop them on the map</source>
        <translation>Mostra le foto senza posizione, per trascinarle sulla mappa</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Show all photos</source>
        <translation>Mostra tutte le foto</translation>
    </message>
    <message>
        <source>No photo has a position yet</source>
        <translation>Nessuna foto ha ancora una posizione</translation>
    </message>
    <message>
        <source>Phones and some cameras record where a photo was taken. Such photos appear here.</source>
        <translation>I telefoni e alcune fotocamere registrano il luogo dello scatto. Queste foto compaiono qui.</translation>
    </message>
    <message>
        <source>Outlines: Natural Earth. Towns: GeoNames, CC BY 4.0.</source>
        <translation>Confini: Natural Earth. Città: GeoNames, CC BY 4.0.</translation>
    </message>
    <message>
        <source>Put the Selected at the Cross</source>
        <translation>Metti la selezione sulla croce</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) on the map</source>
        <translation>
            <numerusform>%Ln foto sulla mappa</numerusform>
            <numerusform>%Ln foto sulla mappa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have no position. Drag them onto the map.</source>
        <translation>
            <numerusform>%Ln foto non ha una posizione. Trascinala sulla mappa.</numerusform>
            <numerusform>%Ln foto non hanno una posizione. Trascinale sulla mappa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Imposta posizione</translation>
    </message>
    <message>
        <source>From the map</source>
        <translation>Dalla mappa</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln foto</numerusform>
            <numerusform>%Ln foto</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Meanings</name>
    <message>
        <source>Thing: suggested by its look</source>
        <translation>Soggetto: suggerito dall’aspetto</translation>
    </message>
    <message>
        <source>Person: suggested by their face</source>
        <translation>Persona: suggerita dal volto</translation>
    </message>
    <message>
        <source>Place: suggested by position</source>
        <translation>Luogo: suggerito dalla posizione</translation>
    </message>
    <message>
        <source>Event: suggested by date</source>
        <translation>Evento: suggerito dalla data</translation>
    </message>
    <message>
        <source>Note: never suggested</source>
        <translation>Nota: mai suggerita</translation>
    </message>
    <message>
        <source>Built-in word: {}</source>
        <translation>Parola integrata: {}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>Va&amp;i</translation>
    </message>
    <message>
        <source>&amp;Keywords</source>
        <translation>&amp;Parole chiave</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>Mo&amp;dello</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation>&amp;Aggiungi cartella…</translation>
    </message>
    <message>
        <source>&amp;Import from Lightroom or digiKam…</source>
        <translation>&amp;Importa da Lightroom o digiKam…</translation>
    </message>
    <message>
        <source>&amp;Rescan</source>
        <translation>&amp;Ripeti scansione</translation>
    </message>
    <message>
        <source>Files That Need a &amp;Look</source>
        <translation>&amp;File da controllare</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Condividi…</translation>
    </message>
    <message>
        <source>&amp;Export to Sidecars…</source>
        <translation>&amp;Esporta nei file sidecar…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV, JSON or Text…</source>
        <translation>Esporta come CSV, &amp;JSON o testo…</translation>
    </message>
    <message>
        <source>&amp;Back Up the Library…</source>
        <translation>Esegui &amp;backup della libreria…</translation>
    </message>
    <message>
        <source>Re&amp;store the Library…</source>
        <translation>Ripristina la &amp;libreria…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>E&amp;sci</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Cronologia…</translation>
    </message>
    <message>
        <source>&amp;Copy Keywords</source>
        <translation>C&amp;opia parole chiave</translation>
    </message>
    <message>
        <source>&amp;Paste Keywords</source>
        <translation>Incolla &amp;parole chiave</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleziona tutto</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Deseleziona tutto</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>P&amp;referenze…</translation>
    </message>
    <message>
        <source>&amp;Loupe</source>
        <translation>&amp;Lente</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Griglia</translation>
    </message>
    <message>
        <source>Si&amp;de by Side</source>
        <translation>&amp;Confronta</translation>
    </message>
    <message>
        <source>Slidesho&amp;w</source>
        <translation>&amp;Presentazione</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Schermo intero</translation>
    </message>
    <message>
        <source>&amp;Hide Rejected Photos</source>
        <translation>&amp;Nascondi foto rifiutate</translation>
    </message>
    <message>
        <source>Fil&amp;ter Bar</source>
        <translation>&amp;Barra dei filtri</translation>
    </message>
    <message>
        <source>Stac&amp;k Bursts and Copies</source>
        <translation>&amp;Impila raffiche e copie</translation>
    </message>
    <message>
        <source>Keywords &amp;Under Photos</source>
        <translation>Parole chiave sotto le &amp;foto</translation>
    </message>
    <message>
        <source>L&amp;arger Thumbnails</source>
        <translation>&amp;Miniature più grandi</translation>
    </message>
    <message>
        <source>&amp;Smaller Thumbnails</source>
        <translation>Mini&amp;ature più piccole</translation>
    </message>
    <message>
        <source>Side&amp;bar</source>
        <translation>Ba&amp;rra laterale</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>Pannello dei &amp;dettagli</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Indietro</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Trova</translation>
    </message>
    <message>
        <source>Sa&amp;ve This Search…</source>
        <translation>&amp;Salva questa ricerca…</translation>
    </message>
    <message>
        <source>&amp;Add a Keyword</source>
        <translation>&amp;Aggiungi una parola chiave</translation>
    </message>
    <message>
        <source>A&amp;ccept Suggestion</source>
        <translation>A&amp;ccetta suggerimento</translation>
    </message>
    <message>
        <source>Re&amp;ject Suggestion</source>
        <translation>&amp;Rifiuta suggerimento</translation>
    </message>
    <message>
        <source>Accept All and &amp;Go On</source>
        <translation>Accetta &amp;tutti e prosegui</translation>
    </message>
    <message>
        <source>The &amp;Same for a Run…</source>
        <translation>Lo &amp;stesso per una serie…</translation>
    </message>
    <message>
        <source>&amp;Review a Keyword…</source>
        <translation>&amp;Verifica una parola chiave…</translation>
    </message>
    <message>
        <source>Accept in &amp;Bulk…</source>
        <translation>Accetta in &amp;blocco…</translation>
    </message>
    <message>
        <source>Re&amp;move Bulk Keywords</source>
        <translation>Rimuovi &amp;parole chiave automatiche</translation>
    </message>
    <message>
        <source>&amp;New Keyword…</source>
        <translation>&amp;Nuova parola chiave…</translation>
    </message>
    <message>
        <source>&amp;Import a Keyword List…</source>
        <translation>&amp;Importa un elenco di parole chiave…</translation>
    </message>
    <message>
        <source>&amp;Export the Keyword List…</source>
        <translation>&amp;Esporta l’elenco delle parole chiave…</translation>
    </message>
    <message>
        <source>Use the &amp;Built-in Model</source>
        <translation>&amp;Usa il modello integrato</translation>
    </message>
    <message>
        <source>&amp;Train from My Tags…</source>
        <translation>&amp;Addestra con le mie parole chiave…</translation>
    </message>
    <message>
        <source>Use &amp;Model File…</source>
        <translation>Usa file di &amp;modello…</translation>
    </message>
    <message>
        <source>&amp;Download the Neural Model…</source>
        <translation>&amp;Scarica il modello neurale…</translation>
    </message>
    <message>
        <source>Take It from a &amp;Folder…</source>
        <translation>&amp;Caricalo da una cartella…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuale</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Scorciatoie da tastiera</translation>
    </message>
    <message>
        <source>&amp;About Tagloom</source>
        <translation>&amp;Informazioni su Tagloom</translation>
    </message>
</context>
<context>
    <name>ModelActions</name>
    <message>
        <source>The model is here already.</source>
        <translation>Il modello è già presente.</translation>
    </message>
    <message>
        <source>To suggest keywords, Tagloom needs Google's SigLIP 2 model from huggingface.co. Suggestions begin after {} MB. Another {} MB follow in the background, for searching by description and for your own words.

Your photos never leave this computer. You can browse, tag, search by keyword and export meanwhile, or without the model.</source>
        <translation>Per suggerire parole chiave, Tagloom ha bisogno del modello SigLIP 2 di Google, da huggingface.co. I suggerimenti iniziano dopo {} MB. Altri {} MB seguono in background, per la ricerca per descrizione e per le tue parole.

Le tue foto non lasciano mai questo computer. Nel frattempo, o senza il modello, puoi sfogliare, aggiungere parole chiave, cercarle ed esportare.</translation>
    </message>
    <message>
        <source>Download the Model?</source>
        <translation>Scaricare il modello?</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Scarica</translation>
    </message>
    <message>
        <source>The Folder with model.safetensors and tokenizer.json</source>
        <translation>Cartella con model.safetensors e tokenizer.json</translation>
    </message>
    <message>
        <source>Use a Model File</source>
        <translation>Usa un file di modello</translation>
    </message>
</context>
<context>
    <name>NameBox</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>Search</source>
        <translation>Ricerca</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Foto</translation>
    </message>
</context>
<context>
    <name>NoMatches</name>
    <message>
        <source>Show the Closest</source>
        <translation>Mostra le più simili</translation>
    </message>
    <message>
        <source>Try fewer words, or other ones.</source>
        <translation>Prova con meno parole, o con altre.</translation>
    </message>
    <message>
        <source>Leave Out “{}”</source>
        <translation>Tralascia «{}»</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Nessun risultato</translation>
    </message>
    <message>
        <source>Search for “{}”</source>
        <translation>Cerca «{}»</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>Download the Model</source>
        <translation>Scarica il modello</translation>
    </message>
    <message>
        <source>This photo cannot be read: {}</source>
        <translation>Impossibile leggere questa foto: {}</translation>
    </message>
    <message>
        <source>Its sidecar cannot be read: {}</source>
        <translation>Impossibile leggere il suo file sidecar: {}</translation>
    </message>
    <message>
        <source>Its last export failed: {}</source>
        <translation>L’ultima esportazione non è riuscita: {}</translation>
    </message>
    <message>
        <source>Nothing that Tagloom is sure enough of.</source>
        <translation>Niente di cui Tagloom sia abbastanza sicuro.</translation>
    </message>
    <message>
        <source>Suggestions begin as soon as the model is ready.</source>
        <translation>I suggerimenti iniziano appena il modello è pronto.</translation>
    </message>
    <message>
        <source>Suggestions need a model, which is one download. All else works without it.</source>
        <translation>I suggerimenti richiedono un modello, da scaricare una volta. Tutto il resto funziona anche senza.</translation>
    </message>
    <message>
        <source>Select a photo to see its keywords and suggestions.</source>
        <translation>Seleziona una foto per vederne parole chiave e suggerimenti.</translation>
    </message>
    <message>
        <source>For this many photos, use Keywords › Accept in Bulk.</source>
        <translation>Per così tante foto, usa «Parole chiave › Accetta in blocco».</translation>
    </message>
    <message>
        <source>Loading suggestions…</source>
        <translation>Caricamento dei suggerimenti…</translation>
    </message>
    <message>
        <source>This photo is offline.</source>
        <translation>Questa foto è offline.</translation>
    </message>
    <message>
        <source>Not analysed yet. Selected photos go first.</source>
        <translation>Non ancora analizzata. Le foto selezionate hanno la precedenza.</translation>
    </message>
</context>
<context>
    <name>OrderBox</name>
    <message>
        <source>Sort</source>
        <translation>Ordine</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>Pertinenza</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Più recenti</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Meno recenti</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Per nome</translation>
    </message>
</context>
<context>
    <name>OtherPrograms</name>
    <message>
        <source>Choose a Program</source>
        <translation>Scegli un programma</translation>
    </message>
    <message>
        <source>The System's Program</source>
        <translation>Programma predefinito</translation>
    </message>
    <message>
        <source>Choose a Program…</source>
        <translation>Scegli un programma…</translation>
    </message>
    <message>
        <source>No file manager was found. The folder is {}.</source>
        <translation>Nessun gestore di file trovato. La cartella è {}.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln path(s).</source>
        <translation>
            <numerusform>%Ln percorso copiato.</numerusform>
            <numerusform>%Ln percorsi copiati.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the List</source>
        <translation>Salva l’elenco</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are offline or missing.</source>
        <translation>
            <numerusform>%Ln foto è offline o mancante.</numerusform>
            <numerusform>%Ln foto sono offline o mancanti.</numerusform>
        </translation>
    </message>
    <message>
        <source>{} could not be started. Choose another under Photo › Open With.</source>
        <translation>Impossibile avviare {}. Scegline un altro in «Foto › Apri con».</translation>
    </message>
    <message>
        <source>No program opens {}. Choose one under Photo › Open With.</source>
        <translation>Nessun programma apre {}. Scegline uno in «Foto › Apri con».</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Recent keywords</source>
        <translation>Parole chiave recenti</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Accetta tutti</translation>
    </message>
    <message>
        <source>Accept all suggestions</source>
        <translation>Accetta tutti i suggerimenti</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Perché?</translation>
    </message>
    <message>
        <source>Why these suggestions</source>
        <translation>Perché questi suggerimenti</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Suggerimenti</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Parole chiave</translation>
    </message>
    <message>
        <source>Only new words were suggested, so none was accepted.</source>
        <translation>Erano suggerite solo parole nuove, quindi nessuna è stata accettata.</translation>
    </message>
    <message>
        <source>Add {}</source>
        <translation>Aggiungi {}</translation>
    </message>
</context>
<context>
    <name>PartChip</name>
    <message>
        <source>or {}</source>
        <translation>o {}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Remove {}</source>
        <translation>Rimuovi {}</translation>
    </message>
</context>
<context>
    <name>PeopleEdits</name>
    <message>
        <source>Name Faces</source>
        <translation>Nomina volti</translation>
    </message>
    <message>
        <source>Add a Face</source>
        <translation>Aggiungi un volto</translation>
    </message>
    <message>
        <source>Move a Face</source>
        <translation>Sposta un volto</translation>
    </message>
    <message>
        <source>Delete a Face</source>
        <translation>Elimina un volto</translation>
    </message>
    <message>
        <source>Not This Person</source>
        <translation>Non è questa persona</translation>
    </message>
    <message>
        <source>Split Off Faces</source>
        <translation>Separa volti</translation>
    </message>
    <message>
        <source>Hide Faces</source>
        <translation>Nascondi volti</translation>
    </message>
    <message>
        <source>Show Faces Again</source>
        <translation>Mostra di nuovo i volti</translation>
    </message>
    <message>
        <source>Merge Faces</source>
        <translation>Unisci volti</translation>
    </message>
    <message>
        <source>The photos of {} will have the name {} instead.</source>
        <translation>Le foto di {} avranno invece il nome {}.</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>Unisci persone</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unisci</translation>
    </message>
    <message>
        <source>This deletes all that Tagloom has stored about faces, and stops looking for them. The names stay on their photos as keywords. It cannot be undone.</source>
        <translation>Tutto ciò che Tagloom ha memorizzato sui volti verrà eliminato e la ricerca si fermerà. I nomi restano sulle foto come parole chiave. Non si può annullare.</translation>
    </message>
    <message>
        <source>Forget All Faces</source>
        <translation>Dimentica tutti i volti</translation>
    </message>
</context>
<context>
    <name>PhotoActions</name>
    <message>
        <source>Rotate</source>
        <translation>Ruota</translation>
    </message>
    <message>
        <source>Change Caption</source>
        <translation>Modifica didascalia</translation>
    </message>
    <message>
        <source>Add Keyword</source>
        <translation>Aggiungi parola chiave</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln keyword(s).</source>
        <translation>
            <numerusform>%Ln parola chiave copiata.</numerusform>
            <numerusform>%Ln parole chiave copiate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste Keywords</source>
        <translation>Incolla parole chiave</translation>
    </message>
    <message>
        <source>Every photo here has a keyword.</source>
        <translation>Qui ogni foto ha una parola chiave.</translation>
    </message>
</context>
<context>
    <name>PhotoMenu</name>
    <message>
        <source>&amp;Photo</source>
        <translation>F&amp;oto</translation>
    </message>
    <message>
        <source>&amp;Rating</source>
        <translation>&amp;Valutazione</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>Colo&amp;ur Label</source>
        <translation>&amp;Etichetta colore</translation>
    </message>
    <message>
        <source>Re&amp;ject and Go On</source>
        <translation>Rifiuta e &amp;prosegui</translation>
    </message>
    <message>
        <source>Take the Rejection &amp;Back</source>
        <translation>&amp;Annulla il rifiuto</translation>
    </message>
    <message>
        <source>&amp;Go On After Rating</source>
        <translation>Ava&amp;nza dopo la valutazione</translation>
    </message>
    <message>
        <source>In or Out of the &amp;Current Album</source>
        <translation>Aggiungi o togli dall’al&amp;bum corrente</translation>
    </message>
    <message>
        <source>Add to &amp;Album</source>
        <translation>Aggi&amp;ungi all’album</translation>
    </message>
    <message>
        <source>Rotate Lef&amp;t</source>
        <translation>&amp;Ruota a sinistra</translation>
    </message>
    <message>
        <source>Rotate R&amp;ight</source>
        <translation>Ruo&amp;ta a destra</translation>
    </message>
    <message>
        <source>&amp;Describe</source>
        <translation>&amp;Descrivi</translation>
    </message>
    <message>
        <source>Edit the &amp;Caption</source>
        <translation>&amp;Modifica la didascalia</translation>
    </message>
    <message>
        <source>Edit &amp;All Texts</source>
        <translation>Modifica &amp;tutti i testi</translation>
    </message>
    <message>
        <source>Apply the &amp;Template</source>
        <translation>&amp;Applica il predefinito</translation>
    </message>
    <message>
        <source>Set the &amp;Date</source>
        <translation>Imposta la &amp;data</translation>
    </message>
    <message>
        <source>&amp;Shift the Dates…</source>
        <translation>&amp;Sposta le date…</translation>
    </message>
    <message>
        <source>Add a &amp;Face</source>
        <translation>Aggiungi un &amp;volto</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Luogo</translation>
    </message>
    <message>
        <source>&amp;Next Untagged</source>
        <translation>&amp;Successiva senza parole chiave</translation>
    </message>
    <message>
        <source>Open or Close Its &amp;Stack</source>
        <translation>Apri o c&amp;hiudi la pila</translation>
    </message>
    <message>
        <source>More &amp;Like This</source>
        <translation>&amp;Foto simili</translation>
    </message>
    <message>
        <source>&amp;Why These Suggestions?</source>
        <translation>Perché &amp;questi suggerimenti?</translation>
    </message>
    <message>
        <source>&amp;Open in Another Program</source>
        <translation>Apri in un altro progra&amp;mma</translation>
    </message>
    <message>
        <source>Op&amp;en With</source>
        <translation>Apr&amp;i con</translation>
    </message>
    <message>
        <source>Show in &amp;File Manager</source>
        <translation>Mostra nel &amp;gestore di file</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>C&amp;opia</translation>
    </message>
    <message>
        <source>Copy the &amp;Path</source>
        <translation>Copia il &amp;percorso</translation>
    </message>
    <message>
        <source>Copy the &amp;Text in the Picture</source>
        <translation>Copia il &amp;testo nell’immagine</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Condividi…</translation>
    </message>
</context>
<context>
    <name>PhotosPage</name>
    <message>
        <source>Search All Photos</source>
        <translation>Cerca in tutte le foto</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Ricerca…</translation>
    </message>
    <message>
        <source>No matches here</source>
        <translation>Nessun risultato qui</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>Ricerca di foto…</translation>
    </message>
    <message>
        <source>No photos here</source>
        <translation>Nessuna foto qui</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Loupe</source>
        <translation>Lente</translation>
    </message>
</context>
<context>
    <name>PlaceActions</name>
    <message>
        <source>&amp;Set the Place…</source>
        <translation>&amp;Imposta il luogo…</translation>
    </message>
    <message>
        <source>From a GPX &amp;Track…</source>
        <translation>Da una &amp;traccia GPX…</translation>
    </message>
    <message>
        <source>&amp;Copy the Position</source>
        <translation>&amp;Copia la posizione</translation>
    </message>
    <message>
        <source>&amp;Paste the Position</source>
        <translation>Incolla la &amp;posizione</translation>
    </message>
    <message>
        <source>&amp;Remove the Position</source>
        <translation>&amp;Rimuovi la posizione</translation>
    </message>
    <message>
        <source>GPX tracks (*.gpx *.GPX);;All files (*)</source>
        <translation>Tracce GPX (*.gpx *.GPX);;Tutti i file (*)</translation>
    </message>
    <message>
        <source>Load a Track</source>
        <translation>Carica una traccia</translation>
    </message>
    <message>
        <source>Copied the position of {}.</source>
        <translation>Posizione di {} copiata.</translation>
    </message>
    <message>
        <source>This photo has no position.</source>
        <translation>Questa foto non ha una posizione.</translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Imposta posizione</translation>
    </message>
    <message>
        <source>Copy the position of a photo first.</source>
        <translation>Prima copia la posizione di una foto.</translation>
    </message>
    <message>
        <source>Remove Position</source>
        <translation>Rimuovi posizione</translation>
    </message>
    <message>
        <source>Select the photos to place.</source>
        <translation>Seleziona le foto da posizionare.</translation>
    </message>
</context>
<context>
    <name>PlaceDialog</name>
    <message>
        <source>Set the Place</source>
        <translation>Imposta il luogo</translation>
    </message>
    <message>
        <source>A town, a region or a country</source>
        <translation>Una città, una regione o un paese</translation>
    </message>
    <message>
        <source>The place's name</source>
        <translation>Nome del luogo</translation>
    </message>
    <message>
        <source>Places of that name</source>
        <translation>Luoghi con questo nome</translation>
    </message>
    <message>
        <source>Type a name, or click on the map. There, Enter takes the cross.</source>
        <translation>Scrivi un nome o fai clic sulla mappa. Lì, Invio sceglie la croce.</translation>
    </message>
    <message>
        <source>No place has that name. Try a town near it, or the map.</source>
        <translation>Nessun luogo ha questo nome. Prova una città vicina, o la mappa.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will be in {}.</source>
        <translation>
            <numerusform>%Ln foto avrà come luogo {}.</numerusform>
            <numerusform>%Ln foto avranno come luogo {}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Imposta posizione</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferenze</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Finestra</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Built-in words change at once, and the window at its next start.</source>
        <translation>Le parole integrate cambiano subito, la finestra al prossimo avvio.</translation>
    </message>
    <message>
        <source>The window's translations were written by a language model.</source>
        <translation>Le traduzioni della finestra sono state scritte da un modello linguistico.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Show RAW and JPEG pairs, and Live Photos, as one photo</source>
        <translation>Una sola foto per coppia RAW+JPEG o Live Photo</translation>
    </message>
    <message>
        <source>Export to sidecars after every edit</source>
        <translation>Esporta nei file sidecar dopo ogni modifica</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>Processor cores</source>
        <translation>Core del processore</translation>
    </message>
    <message>
        <source>Analyse faster, and a little less exactly</source>
        <translation>Analisi più rapida, un po’ meno precisa</translation>
    </message>
    <message>
        <source>Find faces, with a model that is downloaded once</source>
        <translation>Trova i volti (scarica un modello)</translation>
    </message>
    <message>
        <source>Read the text in pictures, with a model that is downloaded once</source>
        <translation>Leggi il testo nelle immagini (scarica un modello)</translation>
    </message>
    <message>
        <source>Never suggested</source>
        <translation>Mai suggerite</translation>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation>Suggerisci di nuovo</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggerimenti</translation>
    </message>
    <message>
        <source>Suggest from a confidence of</source>
        <translation>Suggerisci da un’affidabilità di</translation>
    </message>
    <message>
        <source>Suggest only my own keywords</source>
        <translation>Suggerisci solo le mie parole chiave</translation>
    </message>
    <message>
        <source>Put accepted built-in words under their category</source>
        <translation>Metti le parole integrate nella loro categoria</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Preview</source>
        <translation>Anteprima</translation>
    </message>
</context>
<context>
    <name>ProblemsDialog</name>
    <message>
        <source>Files That Need a Look</source>
        <translation>File da controllare</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>File</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Cosa è successo</translation>
    </message>
    <message>
        <source>Restore Removed Keywords</source>
        <translation>Ripristina parole chiave rimosse</translation>
    </message>
    <message>
        <source>Accept the Removals</source>
        <translation>Accetta le rimozioni</translation>
    </message>
    <message>
        <source>Mark Notices as Seen</source>
        <translation>Segna gli avvisi come letti</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>Ripeti scansione</translation>
    </message>
    <message>
        <source>Another program removed: {}</source>
        <translation>Un altro programma ha rimosso: {}</translation>
    </message>
    <message>
        <source>{} is another picture's. An export keeps it as an .old file.</source>
        <translation>{} appartiene a un’altra immagine. L’esportazione lo conserva come file .old.</translation>
    </message>
    <message>
        <source>Its file looks different now. The missing photo keeps the work.</source>
        <translation>Il suo file ha ora un altro aspetto. La foto mancante conserva il lavoro fatto.</translation>
    </message>
    <message>
        <source>Its work was not given to the copy {}. Locate… does that.</source>
        <translation>Il lavoro fatto non è passato alla copia {}. Puoi farlo con «Individua…».</translation>
    </message>
    <message>
        <source>Its files are older, so the library keeps its own: {}</source>
        <translation>I suoi file sono più vecchi, quindi la libreria mantiene i propri valori: {}</translation>
    </message>
    <message>
        <source>The picture has changed. {} keeps no box on it.</source>
        <translation>L’immagine è cambiata. {} non ha più un riquadro.</translation>
    </message>
    <message>
        <source>Restore Keywords</source>
        <translation>Ripristina parole chiave</translation>
    </message>
</context>
<context>
    <name>Programs</name>
    <message>
        <source>New sidecars are named like photo.jpg.xmp.</source>
        <translation>I nuovi file sidecar hanno nomi come foto.jpg.xmp.</translation>
    </message>
    <message>
        <source>Turn on “look for updated XMP files on startup” in darktable's storage preferences, or it will overwrite these keywords. It cuts a keyword at a comma.</source>
        <translation>Nelle preferenze di archiviazione di darktable attiva la ricerca dei file XMP aggiornati all’avvio, altrimenti sovrascriverà queste parole chiave. Spezza le parole chiave alle virgole.</translation>
    </message>
    <message>
        <source>In digiKam's metadata settings, turn on reading from sidecars, rescanning changed files, and cleaning up when rescanning.</source>
        <translation>Nelle impostazioni dei metadati di digiKam attiva la lettura dai file sidecar, la nuova scansione dei file modificati e la pulizia durante la nuova scansione.</translation>
    </message>
    <message>
        <source>Run the Discover and Sync jobs under Sidecar Metadata in Immich afterwards.</source>
        <translation>Poi, in Immich, esegui i processi di ricerca e sincronizzazione dei metadati sidecar.</translation>
    </message>
    <message>
        <source>Choose Metadata › Read Metadata from Files there afterwards. Lightroom reads sidecars for camera RAW files only, so for other photos also write into them.</source>
        <translation>Poi scegli lì «Metadati › Leggi metadati dai file». Lightroom legge i file sidecar solo per i RAW, quindi per le altre foto scrivi anche al loro interno.</translation>
    </message>
    <message>
        <source>Any program</source>
        <translation>Qualsiasi programma</translation>
    </message>
</context>
<context>
    <name>QuerySummary</name>
    <message>
        <source>How the search was understood</source>
        <translation>Come è stata interpretata la ricerca</translation>
    </message>
    <message>
        <source>Search for “{}”</source>
        <translation>Cerca «{}»</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Done</source>
        <translation>Fine</translation>
    </message>
    <message>
        <source>Skip This Page</source>
        <translation>Salta pagina</translation>
    </message>
    <message>
        <source>Look at Unlikely Ones</source>
        <translation>Guarda le poco probabili</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidate</translation>
    </message>
    <message>
        <source>All Yes</source>
        <translation>Sì a tutte</translation>
    </message>
    <message>
        <source>All No</source>
        <translation>No a tutte</translation>
    </message>
    <message>
        <source>Is this “{}”?</source>
        <translation>È «{}»?</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Verifica</translation>
    </message>
    <message>
        <source>No candidates</source>
        <translation>Nessuna candidata</translation>
    </message>
    <message>
        <source>The best of the other photos has a chance of {}.</source>
        <translation>La migliore delle altre foto ha una probabilità pari a {}.</translation>
    </message>
    <message>
        <source>No likely photo is left</source>
        <translation>Non restano foto probabili</translation>
    </message>
    <message>
        <source>No more candidates</source>
        <translation>Nessun’altra candidata</translation>
    </message>
    <message>
        <source>Click or Space changes an answer, E enlarges, and Ctrl+Enter goes on.</source>
        <translation>Clic o Spazio cambia la risposta, E ingrandisce, Ctrl+Invio prosegue.</translation>
    </message>
    <message>
        <source>Accept {}, Reject {}</source>
        <translation>Accetta {}, rifiuta {}</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sì</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ingrandisci</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln changed answer(s).</source>
        <translation>
            <numerusform>Salvata %Ln risposta modificata.</numerusform>
            <numerusform>Salvate %Ln risposte modificate.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunDialog</name>
    <message>
        <source>The Same Keywords for a Run</source>
        <translation>Le stesse parole chiave per una serie</translation>
    </message>
    <message>
        <source>Photos of the run</source>
        <translation>Foto della serie</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Parole chiave</translation>
    </message>
    <message>
        <source>Untick the photos and the keywords that do not belong.</source>
        <translation>Deseleziona le foto e le parole chiave che non c’entrano.</translation>
    </message>
    <message>
        <source>Ticked</source>
        <translation>Selezionata</translation>
    </message>
    <message>
        <source>Unticked</source>
        <translation>Non selezionata</translation>
    </message>
    <message numerus="yes">
        <source>Tag %Ln Photo(s)</source>
        <translation>
            <numerusform>Applica a %Ln foto</numerusform>
            <numerusform>Applica a %Ln foto</numerusform>
        </translation>
    </message>
    <message>
        <source>Tag a Run</source>
        <translation>Applica a una serie</translation>
    </message>
</context>
<context>
    <name>RunOffer</name>
    <message>
        <source>Give the photos around this one the same keywords</source>
        <translation>Dai le stesse parole chiave alle foto vicine</translation>
    </message>
    <message>
        <source>No photo around this one would get the same keywords.</source>
        <translation>Nessuna foto vicina riceverebbe le stesse parole chiave.</translation>
    </message>
    <message numerus="yes">
        <source>The same for these %Ln…</source>
        <translation>
            <numerusform>Lo stesso per %Ln altra…</numerusform>
            <numerusform>Lo stesso per altre %Ln…</numerusform>
        </translation>
    </message>
    <message>
        <source>The same for one more…</source>
        <translation>Lo stesso per un’altra…</translation>
    </message>
</context>
<context>
    <name>SavedSearches</name>
    <message>
        <source>Save This Search</source>
        <translation>Salva questa ricerca</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nome:</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Years</source>
        <translation>Anni</translation>
    </message>
</context>
<context>
    <name>SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Ricerca</translation>
    </message>
    <message>
        <source>Search for people, places, dates, or what is in a picture</source>
        <translation>Cerca persone, luoghi, date o il contenuto di un’immagine</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Cancella</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message numerus="yes">
        <source>Share %Ln Photo(s)</source>
        <translation>
            <numerusform>Condividi %Ln foto</numerusform>
            <numerusform>Condividi %Ln foto</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Esclusi</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Condividi</translation>
    </message>
    <message>
        <source>Show in File Manager</source>
        <translation>Mostra nel gestore di file</translation>
    </message>
    <message>
        <source>One zip file</source>
        <translation>Un unico file zip</translation>
    </message>
    <message>
        <source>Number the files in place of their names</source>
        <translation>Numera i file invece di usarne i nomi</translation>
    </message>
    <message>
        <source>{} pixels on the longer side</source>
        <translation>{} pixel sul lato lungo</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Dimensioni originali</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>Salva in</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dimensioni</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Scegli…</translation>
    </message>
    <message>
        <source>Title, caption and keywords</source>
        <translation>Titolo, didascalia e parole chiave</translation>
    </message>
    <message>
        <source>Position and places</source>
        <translation>Posizione e luoghi</translation>
    </message>
    <message>
        <source>People's names</source>
        <translation>Nomi delle persone</translation>
    </message>
    <message>
        <source>Also notes, albums, rating and camera</source>
        <translation>Anche note, album, valutazione e fotocamera</translation>
    </message>
    <message>
        <source>Date, creator and copyright</source>
        <translation>Data, autore e copyright</translation>
    </message>
    <message>
        <source>What the copies tell</source>
        <translation>Cosa rivelano le copie</translation>
    </message>
    <message>
        <source>The copies tell nothing but their dates.</source>
        <translation>Le copie rivelano solo la data.</translation>
    </message>
    <message>
        <source>Shared photos</source>
        <translation>Foto condivise</translation>
    </message>
    <message>
        <source>Save the Copies In</source>
        <translation>Salva le copie in</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>… e %Ln in più</numerusform>
            <numerusform>… e %Ln in più</numerusform>
        </translation>
    </message>
    <message>
        <source>Adds nothing to these photos</source>
        <translation>Non aggiunge nulla a queste foto</translation>
    </message>
    <message>
        <source>Say where the copies should go.</source>
        <translation>Indica dove salvare le copie.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message numerus="yes">
        <source>Shared %Ln file(s).</source>
        <translation>
            <numerusform>%Ln file condiviso.</numerusform>
            <numerusform>%Ln file condivisi.</numerusform>
        </translation>
    </message>
    <message>
        <source>No file manager was found.</source>
        <translation>Nessun gestore di file trovato.</translation>
    </message>
</context>
<context>
    <name>Shelver</name>
    <message>
        <source>People</source>
        <translation>Persone</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Luoghi</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventi</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Anni</translation>
    </message>
    <message>
        <source>{} in the picture</source>
        <translation>{} nell’immagine</translation>
    </message>
    <message>
        <source>Other things</source>
        <translation>Altri soggetti</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Soggetti</translation>
    </message>
</context>
<context>
    <name>ShiftDialog</name>
    <message>
        <source>Shift the Dates</source>
        <translation>Sposta le date</translation>
    </message>
    <message>
        <source>How to find the shift</source>
        <translation>Come determinare lo spostamento</translation>
    </message>
    <message>
        <source>By a Duration</source>
        <translation>Di una durata</translation>
    </message>
    <message>
        <source>By Two Photos of One Moment</source>
        <translation>Da due foto dello stesso momento</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ora</translation>
    </message>
    <message>
        <source>After the shift</source>
        <translation>Dopo</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Anteprima</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Sposta</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Anni</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Giorni</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Ore</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuti</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondi</translation>
    </message>
    <message>
        <source>A negative number makes the photos earlier.</source>
        <translation>Un numero negativo anticipa le foto.</translation>
    </message>
    <message>
        <source>The photo whose time is wrong</source>
        <translation>La foto con l’ora sbagliata</translation>
    </message>
    <message>
        <source>A photo of that moment, whose time is right</source>
        <translation>Una foto di quel momento con l’ora giusta</translation>
    </message>
    <message>
        <source>Which photos</source>
        <translation>Quali foto</translation>
    </message>
    <message>
        <source>Shift the selected photos from its camera</source>
        <translation>Sposta le foto selezionate di quella fotocamera</translation>
    </message>
    <message>
        <source>Shift all shown photos from its camera</source>
        <translation>Sposta tutte le foto mostrate di quella fotocamera</translation>
    </message>
    <message>
        <source>Stays without a date</source>
        <translation>Resta senza data</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>Fuori intervallo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will move by {}.</source>
        <translation>
            <numerusform>%Ln foto verrà spostata di {}.</numerusform>
            <numerusform>%Ln foto verranno spostate di {}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a photo from each camera, with different times.</source>
        <translation>Seleziona una foto per fotocamera, con orari diversi.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected photo(s) have a date.</source>
        <translation>
            <numerusform>%Ln foto selezionata ha una data.</numerusform>
            <numerusform>%Ln foto selezionate hanno una data.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shift Dates</source>
        <translation>Sposta date</translation>
    </message>
</context>
<context>
    <name>ShortFacts</name>
    <message>
        <source>No date</source>
        <translation>Senza data</translation>
    </message>
    <message>
        <source>An edit goes to all of them.</source>
        <translation>Le modifiche valgono per tutte.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) selected</source>
        <translation>
            <numerusform>%Ln foto selezionata</numerusform>
            <numerusform>%Ln foto selezionate</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>What the side panel shows</source>
        <translation>Cosa mostra il pannello dei dettagli</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Parole chiave</translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>Descrivi</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>Pagine</translation>
    </message>
    <message>
        <source>Filter keywords</source>
        <translation>Filtra parole chiave</translation>
    </message>
</context>
<context>
    <name>SidebarMenus</name>
    <message>
        <source>Forget This Search</source>
        <translation>Dimentica questa ricerca</translation>
    </message>
    <message>
        <source>New Keyword…</source>
        <translation>Nuova parola chiave…</translation>
    </message>
    <message>
        <source>New Album…</source>
        <translation>Nuovo album…</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>Aggiungi cartella…</translation>
    </message>
    <message>
        <source>Make It the Current Album</source>
        <translation>Usa come album corrente</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Rinomina…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Elimina…</translation>
    </message>
    <message>
        <source>Show in File Manager</source>
        <translation>Mostra nel gestore di file</translation>
    </message>
    <message>
        <source>Copy Their Paths</source>
        <translation>Copia i loro percorsi</translation>
    </message>
    <message>
        <source>Save a List of Them…</source>
        <translation>Salvane un elenco…</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>Ripeti scansione</translation>
    </message>
    <message>
        <source>It Has Moved…</source>
        <translation>Indica il nuovo percorso…</translation>
    </message>
    <message>
        <source>Remove from Library…</source>
        <translation>Rimuovi dalla libreria…</translation>
    </message>
    <message>
        <source>Review Candidates</source>
        <translation>Verifica le candidate</translation>
    </message>
    <message>
        <source>New Keyword Inside…</source>
        <translation>Nuova parola chiave all’interno…</translation>
    </message>
    <message>
        <source>Synonyms…</source>
        <translation>Sinonimi…</translation>
    </message>
    <message>
        <source>Move Under…</source>
        <translation>Sposta sotto…</translation>
    </message>
    <message>
        <source>Merge Into…</source>
        <translation>Unisci a…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Genere</translation>
    </message>
    <message>
        <source>Built-in Word</source>
        <translation>Parola integrata</translation>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation>Suggerisci di nuovo</translation>
    </message>
    <message>
        <source>Never Suggest This</source>
        <translation>Non suggerire mai</translation>
    </message>
    <message>
        <source>Let Tagloom Decide</source>
        <translation>Lascia decidere a Tagloom</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Scegli…</translation>
    </message>
</context>
<context>
    <name>Slideshow</name>
    <message>
        <source>Slideshow</source>
        <translation>Presentazione</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>Pausa o riprendi</translation>
    </message>
    <message>
        <source>Time for each photo</source>
        <translation>Durata per foto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln secondo</numerusform>
            <numerusform>%Ln secondi</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Foto precedente</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Foto successiva</translation>
    </message>
    <message>
        <source>End the slideshow</source>
        <translation>Termina la presentazione</translation>
    </message>
</context>
<context>
    <name>Stacks</name>
    <message>
        <source>No bursts or copies have been found to stack.</source>
        <translation>Non sono state trovate raffiche o copie da impilare.</translation>
    </message>
</context>
<context>
    <name>StageNames</name>
    <message>
        <source>Finding photos</source>
        <translation>Ricerca delle foto</translation>
    </message>
    <message>
        <source>Reading photos</source>
        <translation>Lettura delle foto</translation>
    </message>
    <message>
        <source>Fetching from the cloud</source>
        <translation>Download dal cloud</translation>
    </message>
    <message>
        <source>Downloading the model</source>
        <translation>Download del modello</translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>Preparazione del modello</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Finding faces</source>
        <translation>Ricerca dei volti</translation>
    </message>
    <message>
        <source>Reading text in pictures</source>
        <translation>Lettura del testo nelle immagini</translation>
    </message>
    <message>
        <source>Grouping faces</source>
        <translation>Raggruppamento dei volti</translation>
    </message>
    <message>
        <source>Learning new words</source>
        <translation>Apprendimento di nuove parole</translation>
    </message>
    <message>
        <source>Learning from your keywords</source>
        <translation>Apprendimento dalle tue parole chiave</translation>
    </message>
    <message>
        <source>Suggesting</source>
        <translation>Calcolo dei suggerimenti</translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation>Calcolo delle caratteristiche</translation>
    </message>
    <message>
        <source>Fitting the background</source>
        <translation>Adattamento del modello di sfondo</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Calcolo dei punteggi</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Addestramento</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Confronto</translation>
    </message>
    <message>
        <source>Reading the catalogue</source>
        <translation>Lettura del catalogo</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importazione</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Esportazione</translation>
    </message>
    <message>
        <source>Looking for copies</source>
        <translation>Ricerca di copie</translation>
    </message>
    <message>
        <source>Making copies</source>
        <translation>Creazione delle copie</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Rating</source>
        <translation>Valutazione</translation>
    </message>
    <message>
        <source>Rate with the keys 0 to 5, and reject with X</source>
        <translation>Valuta con i tasti da 0 a 5, rifiuta con X</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln stella</numerusform>
            <numerusform>%Ln stelle</numerusform>
        </translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rifiutata</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Progress</source>
        <translation>Avanzamento</translation>
    </message>
    <message>
        <source>Pause or resume the analysis</source>
        <translation>Sospendi o riprendi l’analisi</translation>
    </message>
    <message>
        <source>Files that need a look</source>
        <translation>File da controllare</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) to look at</source>
        <translation>
            <numerusform>%Ln foto da controllare</numerusform>
            <numerusform>%Ln foto da controllare</numerusform>
        </translation>
    </message>
    <message>
        <source>Model: {}</source>
        <translation>Modello: {}</translation>
    </message>
    <message>
        <source>Loading suggestions…</source>
        <translation>Caricamento dei suggerimenti…</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>in pausa</translation>
    </message>
    <message>
        <source>{} of {} MB</source>
        <translation>{} di {} MB</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} di {}</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>manca meno di un minuto</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s) left</source>
        <translation>
            <numerusform>manca circa %Ln minuto</numerusform>
            <numerusform>mancano circa %Ln minuti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln hour(s) left</source>
        <translation>
            <numerusform>manca circa %Ln ora</numerusform>
            <numerusform>mancano circa %Ln ore</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SuggestionList</name>
    <message>
        <source>Who</source>
        <translation>Chi</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dove</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Cosa</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Perché?</translation>
    </message>
    <message>
        <source>Review Other Photos</source>
        <translation>Verifica altre foto</translation>
    </message>
    <message>
        <source>Never Suggest This</source>
        <translation>Non suggerire mai</translation>
    </message>
    <message>
        <source>Your keywords</source>
        <translation>Le tue parole chiave</translation>
    </message>
    <message>
        <source>New words</source>
        <translation>Parole nuove</translation>
    </message>
    <message>
        <source>Accept these</source>
        <translation>Accetta queste</translation>
    </message>
    <message>
        <source>Accept all new words</source>
        <translation>Accetta tutte le parole nuove</translation>
    </message>
</context>
<context>
    <name>SuggestionRow</name>
    <message>
        <source>All</source>
        <translation>Tutte</translation>
    </message>
    <message>
        <source>Accept {} for all selected photos</source>
        <translation>Accetta {} per tutte le foto selezionate</translation>
    </message>
    <message>
        <source>Accept {}</source>
        <translation>Accetta {}</translation>
    </message>
    <message>
        <source>Reject {}</source>
        <translation>Rifiuta {}</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>accettata</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rifiutata</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>incerta</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} di {}</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>… e %Ln in più</numerusform>
            <numerusform>… e %Ln in più</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TagEdits</name>
    <message>
        <source>Add Keyword</source>
        <translation>Aggiungi parola chiave</translation>
    </message>
    <message>
        <source>Accept Suggestions</source>
        <translation>Accetta suggerimenti</translation>
    </message>
    <message>
        <source>Reject Keyword</source>
        <translation>Rifiuta parola chiave</translation>
    </message>
    <message>
        <source>Remove Keyword</source>
        <translation>Rimuovi parola chiave</translation>
    </message>
    <message>
        <source>Take Back Rejection</source>
        <translation>Annulla rifiuto</translation>
    </message>
    <message>
        <source>Never Suggest</source>
        <translation>Non suggerire mai</translation>
    </message>
</context>
<context>
    <name>TemplateDialog</name>
    <message>
        <source>Template</source>
        <translation>Predefinito</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Autore</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>{year} stands for the year of each photo. An empty line changes nothing.</source>
        <translation>{year} indica l’anno di ogni foto. Una riga vuota non cambia nulla.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
</context>
<context>
    <name>TextLight</name>
    <message>
        <source>Copy the text in the picture</source>
        <translation>Copia il testo nell’immagine</translation>
    </message>
    <message>
        <source>The text was copied.</source>
        <translation>Il testo è stato copiato.</translation>
    </message>
    <message>
        <source>No text was read in this picture.</source>
        <translation>In questa immagine non è stato letto alcun testo.</translation>
    </message>
</context>
<context>
    <name>TextOffer</name>
    <message>
        <source>Read Text</source>
        <translation>Leggi il testo</translation>
    </message>
    <message>
        <source>From a Folder…</source>
        <translation>Da una cartella…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Tagloom can also find the words on signs, menus and screenshots.</source>
        <translation>Tagloom può trovare anche le parole su cartelli, menù e screenshot.</translation>
    </message>
    <message>
        <source>This downloads a model of {}.</source>
        <translation>Verrà scaricato un modello di {}.</translation>
    </message>
    <message>
        <source>No photo or word leaves this computer.</source>
        <translation>Foto e parole non lasciano questo computer.</translation>
    </message>
    <message>
        <source>The Text Model's Folder</source>
        <translation>Cartella del modello del testo</translation>
    </message>
</context>
<context>
    <name>TilePainter</name>
    <message>
        <source>Rejected</source>
        <translation>Rifiutata</translation>
    </message>
    <message>
        <source>Suggested: {}</source>
        <translation>Suggerite: {}</translation>
    </message>
    <message>
        <source>Found by a suggestion</source>
        <translation>Trovata da un suggerimento</translation>
    </message>
    <message>
        <source>Not exported yet</source>
        <translation>Non ancora esportata</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Mancanti</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>{}?</source>
        <translation>{}?</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Undated</source>
        <translation>Senza data</translation>
    </message>
</context>
<context>
    <name>ToReviewPage</name>
    <message>
        <source>Accept in Bulk…</source>
        <translation>Accetta in blocco…</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Da verificare</translation>
    </message>
    <message>
        <source>Choose a keyword, and decide on a page of photos at a time.</source>
        <translation>Scegli una parola chiave e decidi una pagina alla volta.</translation>
    </message>
    <message>
        <source>Keywords with suggestions</source>
        <translation>Parole chiave con suggerimenti</translation>
    </message>
    <message>
        <source>Loading suggestions…</source>
        <translation>Caricamento dei suggerimenti…</translation>
    </message>
    <message>
        <source>Your keywords</source>
        <translation>Le tue parole chiave</translation>
    </message>
    <message>
        <source>New words</source>
        <translation>Parole nuove</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Persone</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventi</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Luoghi</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Niente da verificare</translation>
    </message>
    <message>
        <source>No confident suggestion is waiting.</source>
        <translation>Nessun suggerimento sicuro in attesa.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to review</source>
        <translation>
            <numerusform>%Ln da verificare</numerusform>
            <numerusform>%Ln da verificare</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Toolbar</source>
        <translation>Barra degli strumenti</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Aggiungi una cartella</translation>
    </message>
    <message>
        <source>Show each burst and its copies as one photo</source>
        <translation>Mostra ogni raffica e le sue copie come una sola foto</translation>
    </message>
    <message>
        <source>Hide rejected photos</source>
        <translation>Nascondi foto rifiutate</translation>
    </message>
    <message>
        <source>Share copies</source>
        <translation>Condividi copie</translation>
    </message>
    <message>
        <source>Export {}</source>
        <translation>Esporta {}</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>Thumbnail size</source>
        <translation>Dimensione delle miniature</translation>
    </message>
</context>
<context>
    <name>TrackDialog</name>
    <message>
        <source>Place Photos from a Track</source>
        <translation>Posiziona le foto da una traccia</translation>
    </message>
    <message>
        <source>The time zone of the camera's clock</source>
        <translation>Fuso orario della fotocamera</translation>
    </message>
    <message>
        <source>The photo's own, or else the track's</source>
        <translation>Quello della foto, altrimenti della traccia</translation>
    </message>
    <message>
        <source>Place the Photos</source>
        <translation>Posiziona le foto</translation>
    </message>
    <message>
        <source>The track runs from {} to {} in UTC.</source>
        <translation>La traccia va da {} a {} (UTC).</translation>
    </message>
    <message>
        <source>Its times state no zone, and were read as UTC.</source>
        <translation>I suoi orari non indicano un fuso e sono stati letti come UTC.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will be placed.</source>
        <translation>
            <numerusform>%Ln foto verrà posizionata.</numerusform>
            <numerusform>%Ln foto verranno posizionate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have a position already.</source>
        <translation>
            <numerusform>%Ln foto ha già una posizione.</numerusform>
            <numerusform>%Ln foto hanno già una posizione.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have no time of day.</source>
        <translation>
            <numerusform>%Ln foto non ha un orario.</numerusform>
            <numerusform>%Ln foto non hanno un orario.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are outside the track's times.</source>
        <translation>
            <numerusform>%Ln foto è fuori dagli orari della traccia.</numerusform>
            <numerusform>%Ln foto sono fuori dagli orari della traccia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are in a gap of the track.</source>
        <translation>
            <numerusform>%Ln foto cade in un’interruzione della traccia.</numerusform>
            <numerusform>%Ln foto cadono in un’interruzione della traccia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) need the camera's time zone.</source>
        <translation>
            <numerusform>%Ln foto richiede il fuso orario della fotocamera.</numerusform>
            <numerusform>%Ln foto richiedono il fuso orario della fotocamera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have a time that the clocks showed twice: type the zone as +02:00.</source>
        <translation>
            <numerusform>%Ln foto ha un orario che si è ripetuto: scrivi il fuso come +02:00.</numerusform>
            <numerusform>%Ln foto hanno un orario che si è ripetuto: scrivi il fuso come +02:00.</numerusform>
        </translation>
    </message>
    <message>
        <source>Place from a Track</source>
        <translation>Posiziona da una traccia</translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train from My Tags</source>
        <translation>Addestra con le mie parole chiave</translation>
    </message>
    <message>
        <source>MSC: the most accurate, once you have tagged many photos</source>
        <translation>MSC: il più preciso, con molte foto con parole chiave</translation>
    </message>
    <message>
        <source>MSC without MLE: quicker to train, a little less accurate</source>
        <translation>MSC senza MLE: più rapido da addestrare, un po’ meno preciso</translation>
    </message>
    <message>
        <source>KNN: copies the keywords of the most similar photos</source>
        <translation>KNN: copia le parole chiave delle foto più simili</translation>
    </message>
    <message>
        <source>SML: for keywords that go by colour and texture; no download</source>
        <translation>SML: per parole chiave legate a colore e trama; senza download</translation>
    </message>
    <message>
        <source>SCBL: learns from your folders, with no tagging; no download</source>
        <translation>SCBL: impara dalle tue cartelle, senza parole chiave né download</translation>
    </message>
    <message>
        <source>Neural: the best, and needs the downloaded model</source>
        <translation>Neurali: le migliori, richiedono il modello scaricato</translation>
    </message>
    <message>
        <source>Classic: no download, but needs thousands of photos</source>
        <translation>Classiche: senza download, ma servono migliaia di foto</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Metodo</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Caratteristiche</translation>
    </message>
    <message>
        <source>A trained model knows only your keywords, and stays as it was trained. The built-in model learns from every click with no training.</source>
        <translation>Un modello addestrato conosce solo le tue parole chiave e resta com’è. Il modello integrato impara da ogni clic, senza addestramento.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Addestra</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Photos without a position</source>
        <translation>Foto senza posizione</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Choose a Folder…</source>
        <translation>Scegli una cartella…</translation>
    </message>
    <message>
        <source>Import from Lightroom or digiKam…</source>
        <translation>Importa da Lightroom o digiKam…</translation>
    </message>
    <message>
        <source>It suggests keywords, and learns your own.</source>
        <translation>Tagloom suggerisce parole chiave e impara le tue.</translation>
    </message>
    <message>
        <source>Find photos by what, who, where and when.</source>
        <translation>Trova le foto per soggetto, persona, luogo e data.</translation>
    </message>
    <message>
        <source>Your photos never leave this computer.</source>
        <translation>Le tue foto non lasciano mai questo computer.</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>Ricerca di foto…</translation>
    </message>
    <message>
        <source>Drop a folder of photos here</source>
        <translation>Trascina qui una cartella di foto</translation>
    </message>
</context>
<context>
    <name>WhyDialog</name>
    <message>
        <source>Why These Suggestions</source>
        <translation>Perché questi suggerimenti</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggerimenti</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accetta</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rifiuta</translation>
    </message>
    <message>
        <source>Tagged photos that spoke for it</source>
        <translation>Foto con parole chiave a sostegno</translation>
    </message>
    <message>
        <source>{}, {} sure</source>
        <translation>{}, affidabilità {}</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Identical</source>
        <translation>Identiche</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>You chose the one to keep</source>
        <translation>Hai scelto tu quella da tenere</translation>
    </message>
    <message>
        <source>The one to keep belongs to a pair of files</source>
        <translation>Quella da tenere fa parte di una coppia di file</translation>
    </message>
    <message>
        <source>The one to keep has the most pixels</source>
        <translation>Quella da tenere ha più pixel</translation>
    </message>
    <message>
        <source>The one to keep has the camera's data</source>
        <translation>Quella da tenere ha i dati della fotocamera</translation>
    </message>
    <message>
        <source>The one to keep is the largest file</source>
        <translation>Quella da tenere è il file più grande</translation>
    </message>
    <message>
        <source>The one to keep has the most keywords</source>
        <translation>Quella da tenere ha più parole chiave</translation>
    </message>
    <message>
        <source>The others are among backups or messages</source>
        <translation>Le altre sono tra backup o messaggi</translation>
    </message>
    <message>
        <source>The one to keep is the oldest file</source>
        <translation>Quella da tenere è il file più vecchio</translation>
    </message>
    <message>
        <source>They are equally good</source>
        <translation>Si equivalgono</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keyword(s)</source>
        <translation>
            <numerusform>%Ln parola chiave</numerusform>
            <numerusform>%Ln parole chiave</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken off</source>
        <translation>Rimosso</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>Parola chiave</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confermato</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Suggerita</translation>
    </message>
    <message>
        <source>Picture of</source>
        <translation>Immagine di</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Simile a</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Luogo</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Vicino a</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Cartella</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nome del file</translation>
    </message>
    <message>
        <source>Text in the picture</source>
        <translation>Testo nell’immagine</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Fotocamera</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Obiettivo</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Lunghezza focale</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Diaframma</translation>
    </message>
    <message>
        <source>Exposure time</source>
        <translation>Tempo di esposizione</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Valutazione</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etichetta</translation>
    </message>
    <message>
        <source>File type</source>
        <translation>Tipo di file</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>È</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>Ha</translation>
    </message>
    <message>
        <source>not {}</source>
        <translation>non {}</translation>
    </message>
    <message numerus="yes">
        <source>The rest finds %Ln photo(s), but none fits “{}”.</source>
        <translation>
            <numerusform>Il resto trova %Ln foto, ma non corrisponde a «{}».</numerusform>
            <numerusform>Il resto trova %Ln foto, ma nessuna corrisponde a «{}».</numerusform>
        </translation>
    </message>
    <message>
        <source>No photo fits “{}”.</source>
        <translation>Nessuna foto corrisponde a «{}».</translation>
    </message>
    <message numerus="yes">
        <source>Instead: %Ln photo(s) resembling “{}”.</source>
        <translation>
            <numerusform>In alternativa: %Ln foto simile a «{}».</numerusform>
            <numerusform>In alternativa: %Ln foto simili a «{}».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At the end: %Ln photo(s) resembling “{}”.</source>
        <translation>
            <numerusform>In fondo: %Ln foto simile a «{}».</numerusform>
            <numerusform>In fondo: %Ln foto simili a «{}».</numerusform>
        </translation>
    </message>
    <message>
        <source>The value after “{}:” was not understood, and is left out.</source>
        <translation>Il valore dopo «{}:» non è stato capito e viene tralasciato.</translation>
    </message>
    <message>
        <source>Looking for “{}” in pictures needs the model.</source>
        <translation>Per cercare «{}» nelle immagini serve il modello.</translation>
    </message>
    <message>
        <source>Finding similar photos needs the model.</source>
        <translation>Per trovare foto simili serve il modello.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) not analysed yet.</source>
        <translation>
            <numerusform>%Ln foto non ancora analizzata.</numerusform>
            <numerusform>%Ln foto non ancora analizzate.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text in pictures has not been read.</source>
        <translation>Il testo nelle immagini non è stato letto.</translation>
    </message>
    <message>
        <source>tagged</source>
        <translation>con parole chiave</translation>
    </message>
    <message>
        <source>untagged</source>
        <translation>senza parole chiave</translation>
    </message>
    <message>
        <source>not exported</source>
        <translation>non esportata</translation>
    </message>
    <message>
        <source>tagged in bulk</source>
        <translation>con parole chiave automatiche</translation>
    </message>
    <message>
        <source>with a rejection</source>
        <translation>con un rifiuto</translation>
    </message>
    <message>
        <source>changed elsewhere</source>
        <translation>modificata altrove</translation>
    </message>
    <message>
        <source>in need of a look</source>
        <translation>da controllare</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>offline</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>mancante</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>senza data</translation>
    </message>
    <message>
        <source>a photo</source>
        <translation>una foto</translation>
    </message>
    <message>
        <source>a RAW file</source>
        <translation>un file RAW</translation>
    </message>
    <message>
        <source>video</source>
        <translation>video</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>illeggibile</translation>
    </message>
    <message>
        <source>upright</source>
        <translation>verticale</translation>
    </message>
    <message>
        <source>wider than tall</source>
        <translation>orizzontale</translation>
    </message>
    <message>
        <source>square</source>
        <translation>quadrata</translation>
    </message>
    <message>
        <source>a panorama</source>
        <translation>un panorama</translation>
    </message>
    <message>
        <source>blurry</source>
        <translation>sfocata</translation>
    </message>
    <message>
        <source>black and white</source>
        <translation>bianco e nero</translation>
    </message>
    <message>
        <source>a duplicate</source>
        <translation>un duplicato</translation>
    </message>
    <message>
        <source>a screenshot</source>
        <translation>uno screenshot</translation>
    </message>
    <message>
        <source>among the best</source>
        <translation>tra le migliori</translation>
    </message>
    <message>
        <source>a position</source>
        <translation>una posizione</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>volti</translation>
    </message>
    <message>
        <source>from {}</source>
        <translation>da {}</translation>
    </message>
    <message>
        <source>until {}</source>
        <translation>fino a {}</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>The picture shows it.</source>
        <translation>L’immagine lo mostra.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from this spot.</source>
        <translation>È su {0} di {1} foto con parole chiave di questo punto.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos in this folder.</source>
        <translation>È su {0} di {1} foto con parole chiave di questa cartella.</translation>
    </message>
    <message>
        <source>You add it to photos from this camera: {0} of {1} have it.</source>
        <translation>La aggiungi alle foto di questa fotocamera: {0} su {1}.</translation>
    </message>
    <message>
        <source>It is on {0} of the {1} tagged photos that look most like this.</source>
        <translation>È su {0} delle {1} foto con parole chiave più simili a questa.</translation>
    </message>
    <message>
        <source>You add it often: {0} of your {1} tagged photos have it.</source>
        <translation>La aggiungi spesso: a {0} delle tue {1} foto con parole chiave.</translation>
    </message>
    <message>
        <source>You add it together with “{2}”: {0} of {1} such photos have it.</source>
        <translation>La aggiungi insieme a «{2}»: a {0} di queste foto su {1}.</translation>
    </message>
    <message>
        <source>It is on the tagged photo that looks most like this.</source>
        <translation>È sulla foto con parole chiave più simile a questa.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from the same outing.</source>
        <translation>È su {0} di {1} foto con parole chiave della stessa uscita.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from those days.</source>
        <translation>È su {0} di {1} foto con parole chiave di quei giorni.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from those weeks.</source>
        <translation>È su {0} di {1} foto con parole chiave di quelle settimane.</translation>
    </message>
    <message>
        <source>The face is like the ones that you have given this name.</source>
        <translation>Il volto somiglia a quelli a cui hai dato questo nome.</translation>
    </message>
    <message>
        <source>Your photos with this keyword are from {0}, and this one fits in.</source>
        <translation>Le tue foto con questa parola chiave sono del {0}, e questa vi rientra.</translation>
    </message>
    <message>
        <source>Your photos with this keyword are from {0} to {1}, and this one fits in.</source>
        <translation>Le tue foto con questa parola chiave vanno dal {0} al {1}, e questa vi rientra.</translation>
    </message>
    <message>
        <source>The photo was taken in {}.</source>
        <translation>Luogo dello scatto: {}.</translation>
    </message>
    <message>
        <source>It was taken {} from a photo that has this keyword.</source>
        <translation>È stata scattata a {} da una foto con questa parola chiave.</translation>
    </message>
    <message>
        <source>Its position is that of a photo taken minutes before or after it.</source>
        <translation>La sua posizione è quella di una foto scattata pochi minuti prima o dopo.</translation>
    </message>
    <message>
        <source>It fits the way in which you have tagged other photos.</source>
        <translation>È in linea con le parole chiave che hai dato ad altre foto.</translation>
    </message>
    <message>
        <source>The picture is like the photos below, which you gave this keyword.</source>
        <translation>L’immagine somiglia alle foto qui sotto, a cui hai dato questa parola chiave.</translation>
    </message>
    <message>
        <source>The model recognised this by itself, from the picture alone.</source>
        <translation>Il modello lo ha riconosciuto da solo, dalla sola immagine.</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Choose…</source>
        <translation>Scegli…</translation>
    </message>
    <message>
        <source>Set the place</source>
        <translation>Imposta il luogo</translation>
    </message>
    <message>
        <source>Select the photos to share.</source>
        <translation>Seleziona le foto da condividere.</translation>
    </message>
</context>
<context>
    <name>_Photos</name>
    <message>
        <source>Photo {}</source>
        <translation>Foto {}</translation>
    </message>
</context>
<context>
    <name>app</name>
    <message>
        <source>The library in {} is damaged or missing. What is left of it is kept.</source>
        <translation>La libreria in {} è danneggiata o mancante. Ciò che ne resta viene conservato.</translation>
    </message>
    <message>
        <source>The newest backup is {}.</source>
        <translation>Il backup più recente è {}.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Start an Empty Library</source>
        <translation>Crea una libreria vuota</translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation>Ripristina la libreria</translation>
    </message>
    <message>
        <source>Something went wrong: {}

Your edits so far are saved. The details are in {}.</source>
        <translation>Qualcosa è andato storto: {}

Le tue modifiche sono salvate. I dettagli sono in {}.</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>Show fewer</source>
        <translation>Mostra meno</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln in più</numerusform>
            <numerusform>%Ln in più</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>map</name>
    <message>
        <source>Zoom out</source>
        <translation>Riduci</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ingrandisci</translation>
    </message>
    <message>
        <source>{} and more</source>
        <translation>{} e altro</translation>
    </message>
</context>
</TS>