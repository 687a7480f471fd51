<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>About</name>
    <message>
        <source>Tagloom {} suggests keywords for photos, and learns your own.

The icons are Lucide's, the place names GeoNames', and the map is Natural Earth's.</source>
        <translation>Tagloom {} suggère des mots-clés pour les photos et apprend les vôtres.

Les icônes viennent de Lucide, les noms de lieux de GeoNames et la carte de Natural Earth.</translation>
    </message>
</context>
<context>
    <name>Albums</name>
    <message>
        <source>New Album</source>
        <translation>Nouvel album</translation>
    </message>
    <message>
        <source>Add to an Album</source>
        <translation>Ajouter à un album</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom :</translation>
    </message>
    <message>
        <source>Added to “{}”.</source>
        <translation>Ajout à « {} » effectué.</translation>
    </message>
    <message>
        <source>Taken out of “{}”.</source>
        <translation>Retrait de « {} » effectué.</translation>
    </message>
    <message>
        <source>Change Album</source>
        <translation>Modifier l’album</translation>
    </message>
    <message>
        <source>New Album…</source>
        <translation>Nouvel album…</translation>
    </message>
</context>
<context>
    <name>BulkDialog</name>
    <message>
        <source>Accept in Bulk</source>
        <translation>Accepter par lot</translation>
    </message>
    <message>
        <source>Confidence needed</source>
        <translation>Confiance requise</translation>
    </message>
    <message>
        <source>Put them under</source>
        <translation>Les ranger sous</translation>
    </message>
    <message>
        <source>Parent keyword</source>
        <translation>Mot-clé parent</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>Mot-clé</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Keywords to accept</source>
        <translation>Mots-clés à accepter</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Tout cocher</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Tout décocher</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln photo(s), accept suggestions from</source>
        <translation>
            <numerusform>Pour %Ln photo, accepter les suggestions à partir de</numerusform>
            <numerusform>Pour %Ln photos, accepter les suggestions à partir de</numerusform>
        </translation>
    </message>
    <message>
        <source>These keywords are marked as the machine's. They never teach it, and Keywords › Remove Bulk Keywords takes them all off again.</source>
        <translation>Ces mots-clés sont marqués comme automatiques. Tagloom n’en apprend rien, et « Mots-clés › Retirer les mots-clés automatiques » les retire tous.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Calcul…</translation>
    </message>
    <message>
        <source>new word</source>
        <translation>nouveau mot</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keyword(s)</source>
        <translation>
            <numerusform>%Ln mot-clé</numerusform>
            <numerusform>%Ln mots-clés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln fichier</numerusform>
            <numerusform>%Ln fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>{} for {}</source>
        <translation>{} pour {}</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>The arrows move the map, and + and − zoom it.</source>
        <translation>Les flèches déplacent la carte, + et − règlent le zoom.</translation>
    </message>
</context>
<context>
    <name>CaptionBox</name>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Add a caption</source>
        <translation>Ajouter une légende</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>cannot be read: {}</source>
        <translation>lecture impossible : {}</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>le fichier est manquant</translation>
    </message>
    <message>
        <source>the file is offline</source>
        <translation>le fichier est hors ligne</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>le fichier est en lecture seule</translation>
    </message>
    <message>
        <source>the file is empty; restore it from a backup</source>
        <translation>le fichier est vide ; restaurez-le depuis une sauvegarde</translation>
    </message>
    <message>
        <source>the file is cut short; restore it from a backup</source>
        <translation>le fichier est tronqué ; restaurez-le depuis une sauvegarde</translation>
    </message>
    <message>
        <source>damaged or cut short; restore it from a backup</source>
        <translation>endommagé ou tronqué ; restaurez-le depuis une sauvegarde</translation>
    </message>
    <message>
        <source>damaged or cut short: none of its frames can be decoded</source>
        <translation>endommagé ou tronqué : aucune de ses images ne peut être décodée</translation>
    </message>
    <message>
        <source>damaged or cut short: {}</source>
        <translation>endommagé ou tronqué : {}</translation>
    </message>
    <message>
        <source>damaged, or not in a photo format that Tagloom reads</source>
        <translation>endommagé, ou dans un format photo que Tagloom ne lit pas</translation>
    </message>
    <message>
        <source>damaged, or not in a video format that Tagloom reads</source>
        <translation>endommagé, ou dans un format vidéo que Tagloom ne lit pas</translation>
    </message>
    <message>
        <source>damaged, or a RAW format that LibRaw lacks: {}</source>
        <translation>endommagé, ou dans un format RAW inconnu de LibRaw : {}</translation>
    </message>
    <message>
        <source>its video codec is not one that Tagloom reads</source>
        <translation>Tagloom ne lit pas son codec vidéo</translation>
    </message>
    <message>
        <source>it has no picture, only sound or data</source>
        <translation>il ne contient pas d’image, seulement du son ou des données</translation>
    </message>
    <message>
        <source>too large for the memory that is free</source>
        <translation>trop volumineux pour la mémoire disponible</translation>
    </message>
    <message>
        <source>{} x {} pixels is over the limit of {} megapixels</source>
        <translation>{} × {} pixels dépassent la limite de {} mégapixels</translation>
    </message>
    <message>
        <source>it is only in the cloud; fetch it first</source>
        <translation>il est uniquement dans le cloud ; récupérez-le d’abord</translation>
    </message>
    <message>
        <source>it cannot be fetched: {}</source>
        <translation>impossible de le récupérer : {}</translation>
    </message>
    <message>
        <source>not a photo format that Tagloom reads</source>
        <translation>format photo que Tagloom ne lit pas</translation>
    </message>
    <message>
        <source>the folder cannot be read: {}</source>
        <translation>impossible de lire le dossier : {}</translation>
    </message>
    <message>
        <source>the folder is missing or empty; its photos are kept as offline until it is back</source>
        <translation>le dossier est manquant ou vide ; ses photos restent hors ligne jusqu’à son retour</translation>
    </message>
    <message>
        <source>it vanished during the scan; scan again when it is back</source>
        <translation>disparu pendant la lecture ; actualisez à son retour</translation>
    </message>
    <message>
        <source>{} belongs to another program; export the photos from that</source>
        <translation>{} appartient à un autre logiciel ; exportez les photos depuis celui-ci</translation>
    </message>
    <message>
        <source>the sidecar {} cannot be used: {}. It was left untouched; repair it or move it away.</source>
        <translation>le fichier annexe {} est inutilisable : {}. Il n’a pas été modifié ; réparez-le ou déplacez-le.</translation>
    </message>
    <message>
        <source>the sidecar {} cannot be used: {}.</source>
        <translation>le fichier annexe {} est inutilisable : {}.</translation>
    </message>
    <message>
        <source>it is not valid XML ({})</source>
        <translation>ce n’est pas du XML valide ({})</translation>
    </message>
    <message>
        <source>it is not XMP</source>
        <translation>ce n’est pas du XMP</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>il est vide</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>il est tronqué</translation>
    </message>
    <message>
        <source>{} cannot be written: {}. The keywords stay pending; export again when that is put right.</source>
        <translation>Impossible d’écrire {} : {}. Les mots-clés restent en attente ; réexportez une fois le problème réglé.</translation>
    </message>
    <message>
        <source>the photo is offline. Its keywords stay pending until it is back.</source>
        <translation>la photo est hors ligne. Ses mots-clés restent en attente jusqu’à son retour.</translation>
    </message>
    <message>
        <source>the file holds another picture by now. Scan again.</source>
        <translation>le fichier contient désormais une autre image. Actualisez.</translation>
    </message>
    <message>
        <source>nothing was written into the photo: {}</source>
        <translation>rien n’a été écrit dans la photo : {}</translation>
    </message>
    <message>
        <source>it is a motion photo, whose clip ExifTool would move</source>
        <translation>c’est une photo animée, dont ExifTool déplacerait la vidéo</translation>
    </message>
    <message>
        <source>Writing into photos needs ExifTool, which is missing. {}.</source>
        <translation>Écrire dans les photos nécessite ExifTool, qui est absent. {}.</translation>
    </message>
    <message>
        <source>{} cannot be written: {}.</source>
        <translation>Impossible d’écrire {} : {}.</translation>
    </message>
    <message>
        <source>{} cannot be read: {}.</source>
        <translation>Impossible de lire {} : {}.</translation>
    </message>
    <message>
        <source>{} is there already, and is never replaced. Choose another name.</source>
        <translation>{} existe déjà et n’est jamais remplacé. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>{} is a file. Share to a folder, or to a new .zip file.</source>
        <translation>{} est un fichier. Partagez vers un dossier ou un nouveau fichier .zip.</translation>
    </message>
    <message>
        <source>{} is named like a photo or a sidecar. Choose another name.</source>
        <translation>{} porte un nom de photo ou de fichier annexe. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Tagloom cannot take the metadata out of a video in {}</source>
        <translation>Tagloom ne peut pas retirer les métadonnées d’une vidéo au format {}</translation>
    </message>
    <message>
        <source>its streams cannot be copied: {}</source>
        <translation>impossible de copier ses flux : {}</translation>
    </message>
    <message>
        <source>{} was to be kept, but has since gone or been rejected. Nothing changed.</source>
        <translation>{} devait être conservé, mais a disparu ou a été rejeté depuis. Rien n’a changé.</translation>
    </message>
    <message>
        <source>The model could not be downloaded: {}. Check the connection and try again, or {}.</source>
        <translation>Impossible de télécharger le modèle : {}. Vérifiez la connexion et réessayez, ou bien : {}.</translation>
    </message>
    <message>
        <source>{} could not be downloaded: {}. Check the connection and try again, or {}.</source>
        <translation>{} n’a pas pu être téléchargé : {}. Vérifiez la connexion et réessayez, ou bien : {}.</translation>
    </message>
    <message>
        <source>The face model</source>
        <translation>Le modèle de visages</translation>
    </message>
    <message>
        <source>The model for text in pictures</source>
        <translation>Le modèle pour le texte dans les images</translation>
    </message>
    <message>
        <source>{} is not a backup that can be restored: {}.</source>
        <translation>{} n’est pas une sauvegarde restaurable : {}.</translation>
    </message>
    <message>
        <source>{} is not a date. Write 2019-07-14 10:30, or 2019-07-14, 2019-07 or 2019 alone.</source>
        <translation>{} n’est pas une date. Écrivez 2019-07-14 10:30, ou seulement 2019-07-14, 2019-07 ou 2019.</translation>
    </message>
    <message>
        <source>In {} the day and the month can swap. Put the year first.</source>
        <translation>Dans {}, le jour et le mois peuvent être confondus. Commencez par l’année.</translation>
    </message>
    <message>
        <source>A date lies between the years {} and {}.</source>
        <translation>Une date doit se situer entre les années {} et {}.</translation>
    </message>
    <message>
        <source>{} lies in the future.</source>
        <translation>{} est dans le futur.</translation>
    </message>
    <message>
        <source>{} is not a duration. Write +1h30m or -2d, with y, mo, w, d, h, m and s.</source>
        <translation>{} n’est pas une durée. Écrivez +1h30m ou -2d, avec y, mo, w, d, h, m et s.</translation>
    </message>
    <message>
        <source>{} is not a position. Write it as 60.39,5.32, latitude first.</source>
        <translation>{} n’est pas une position. Écrivez 60.39,5.32, latitude en premier.</translation>
    </message>
    <message>
        <source>{} is not a time zone. Write it as Europe/Oslo or +02:00.</source>
        <translation>{} n’est pas un fuseau horaire. Écrivez Europe/Oslo ou +02:00.</translation>
    </message>
    <message>
        <source>{} is ambiguous. Choose one of: {}{}.</source>
        <translation>{} est ambigu. Choisissez parmi : {}{}.</translation>
    </message>
    <message>
        <source>The gazetteer has no town, region or country called {}. Name a town near it, or give the position.</source>
        <translation>Aucune ville, région ou pays connu ne s’appelle {}. Indiquez une ville proche ou la position.</translation>
    </message>
    <message>
        <source>{} is not a GPX file, or is damaged: {}.</source>
        <translation>{} n’est pas un fichier GPX, ou est endommagé : {}.</translation>
    </message>
    <message>
        <source>{} has no times, so it cannot tell where a photo was taken.</source>
        <translation>{} ne contient pas d’heures et ne peut donc pas situer une photo.</translation>
    </message>
    <message>
        <source>A keyword cannot be empty.</source>
        <translation>Un mot-clé ne peut pas être vide.</translation>
    </message>
    <message>
        <source>{} cannot be moved under itself.</source>
        <translation>{} ne peut pas être déplacé sous lui-même.</translation>
    </message>
    <message>
        <source>{} is not a built-in word.</source>
        <translation>{} n’est pas un mot intégré.</translation>
    </message>
    <message>
        <source>{} holds keywords of your own. Choose a new parent, such as Auto.</source>
        <translation>{} contient vos propres mots-clés. Choisissez un nouveau parent, par exemple Auto.</translation>
    </message>
    <message>
        <source>After {}: write one of {}</source>
        <translation>Après « {}: », écrivez au choix {}</translation>
    </message>
    <message>
        <source>After {}: write a number, as {}</source>
        <translation>Après « {}: », écrivez un nombre, comme {}</translation>
    </message>
    <message>
        <source>Write a date as {}</source>
        <translation>Écrivez une date sous la forme {}</translation>
    </message>
    <message>
        <source>Write a rating as 3, &gt;=3 or 2..4</source>
        <translation>Écrivez une note sous la forme 3, &gt;=3 ou 2..4</translation>
    </message>
    <message>
        <source>{} is not a field. Put it in quotes, or use one of {}</source>
        <translation>{} n’est pas un champ. Mettez-le entre guillemets, ou choisissez parmi {}</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Accès refusé</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Système de fichiers en lecture seule</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Plus d’espace sur le disque</translation>
    </message>
</context>
<context>
    <name>ChangeWording</name>
    <message>
        <source>title</source>
        <translation>titre</translation>
    </message>
    <message>
        <source>caption</source>
        <translation>légende</translation>
    </message>
    <message>
        <source>alt text</source>
        <translation>texte alternatif</translation>
    </message>
    <message>
        <source>creator</source>
        <translation>créateur</translation>
    </message>
    <message>
        <source>copyright</source>
        <translation>copyright</translation>
    </message>
    <message>
        <source>rating</source>
        <translation>note</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rejetée</translation>
    </message>
    <message>
        <source>label</source>
        <translation>libellé</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>rotation</translation>
    </message>
    <message>
        <source>date</source>
        <translation>date</translation>
    </message>
    <message>
        <source>position</source>
        <translation>position</translation>
    </message>
    <message>
        <source>place names</source>
        <translation>noms de lieux</translation>
    </message>
    <message>
        <source>removed: {}</source>
        <translation>retiré : {}</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>Show Where</source>
        <translation>Montrer où</translation>
    </message>
    <message>
        <source>Yes, it is</source>
        <translation>Oui, c’est ça</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Photo précédente</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Photo suivante</translation>
    </message>
    <message>
        <source>Back to the Page</source>
        <translation>Retour à la page</translation>
    </message>
    <message>
        <source>Enlarged photo</source>
        <translation>Photo agrandie</translation>
    </message>
</context>
<context>
    <name>CloudBanner</name>
    <message>
        <source>Fetch…</source>
        <translation>Récupérer…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are only in the cloud.</source>
        <translation>
            <numerusform>%Ln photo est uniquement dans le cloud.</numerusform>
            <numerusform>%Ln photos sont uniquement dans le cloud.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} (%Ln photo(s))</source>
        <translation>
            <numerusform>{} (%Ln photo)</numerusform>
            <numerusform>{} (%Ln photos)</numerusform>
        </translation>
    </message>
    <message>
        <source>Another Folder…</source>
        <translation>Autre dossier…</translation>
    </message>
    <message>
        <source>Fetch from the Cloud</source>
        <translation>Récupérer depuis le cloud</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>X rejects the framed photo, and 1 to 5 rate it.</source>
        <translation>X rejette la photo encadrée, 1 à 5 la notent.</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Photo précédente</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Photo suivante</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>Zoom avant ou arrière</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} sur {}</translation>
    </message>
</context>
<context>
    <name>CompletingBox</name>
    <message>
        <source>Completions</source>
        <translation>Propositions de saisie</translation>
    </message>
</context>
<context>
    <name>Culling</name>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Noter</translation>
    </message>
    <message>
        <source>Take the Rejection Back</source>
        <translation>Annuler le rejet</translation>
    </message>
    <message>
        <source>Change Label</source>
        <translation>Modifier le libellé</translation>
    </message>
</context>
<context>
    <name>DescribePanel</name>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>2019-07-14 10:30, or a year alone</source>
        <translation>2019-07-14 10:30, ou l’année seule</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Latitude, longitude</source>
        <translation>Latitude, longitude</translation>
    </message>
    <message>
        <source>Apply Template</source>
        <translation>Appliquer le préréglage</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line</source>
        <translation>Maj+Entrée : nouvelle ligne</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>Texte alternatif</translation>
    </message>
    <message>
        <source>For those who cannot see the picture</source>
        <translation>Pour qui ne peut pas voir l’image</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Créateur</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>Shift…</source>
        <translation>Décaler…</translation>
    </message>
    <message>
        <source>Shift the dates</source>
        <translation>Décaler les dates</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Edit the template</source>
        <translation>Modifier le préréglage</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) selected</source>
        <translation>
            <numerusform>%Ln photo sélectionnée</numerusform>
            <numerusform>%Ln photos sélectionnées</numerusform>
        </translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>Décrire</translation>
    </message>
    <message>
        <source>Set Date</source>
        <translation>Définir la date</translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Définir la position</translation>
    </message>
</context>
<context>
    <name>DetailNames</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>Texte alternatif</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Créateur</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Colour label</source>
        <translation>Libellé de couleur</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
</context>
<context>
    <name>DuplicatesPage</name>
    <message>
        <source>Resolve All…</source>
        <translation>Tout résoudre…</translation>
    </message>
    <message>
        <source>Earlier sets</source>
        <translation>Groupes précédents</translation>
    </message>
    <message>
        <source>More sets</source>
        <translation>Groupes suivants</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Doublons</translation>
    </message>
    <message>
        <source>Looking for copies…</source>
        <translation>Recherche de copies…</translation>
    </message>
    <message>
        <source>Sets of duplicates</source>
        <translation>Groupes de doublons</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Agrandir</translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s)</source>
        <translation>
            <numerusform>%Ln groupe</numerusform>
            <numerusform>%Ln groupes</numerusform>
        </translation>
    </message>
    <message>
        <source>More may be found while the photos are analysed.</source>
        <translation>D’autres peuvent apparaître pendant l’analyse.</translation>
    </message>
    <message>
        <source>Click a file to keep it. The others are rejected, and not deleted.</source>
        <translation>Cliquez sur le fichier à conserver. Les autres sont rejetés, pas supprimés.</translation>
    </message>
    <message>
        <source>No duplicates</source>
        <translation>Aucun doublon</translation>
    </message>
    <message>
        <source>No photo is here more than once.</source>
        <translation>Aucune photo n’est présente plusieurs fois.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservée</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejetée</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>Keep Too</source>
        <translation>Conserver aussi</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Résolu</translation>
    </message>
    <message numerus="yes">
        <source>Reject %Ln file(s)? The files that are kept get their keywords, ratings and facts. No file is deleted, and this can be undone.</source>
        <translation>
            <numerusform>Rejeter %Ln fichier ? Les fichiers conservés reprennent ses mots-clés, notes et informations. Aucun fichier n’est supprimé, et l’opération peut être annulée.</numerusform>
            <numerusform>Rejeter %Ln fichiers ? Les fichiers conservés reprennent leurs mots-clés, notes et informations. Aucun fichier n’est supprimé, et l’opération peut être annulée.</numerusform>
        </translation>
    </message>
    <message>
        <source>Resolve Duplicates</source>
        <translation>Résoudre les doublons</translation>
    </message>
    <message>
        <source>Rejected file</source>
        <translation>Fichier rejeté</translation>
    </message>
    <message>
        <source>The keeper has</source>
        <translation>Valeur conservée</translation>
    </message>
    <message>
        <source>It did not get</source>
        <translation>Valeur non reprise</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflits</translation>
    </message>
    <message>
        <source>Where the files disagree, the keeper's own value stands.</source>
        <translation>En cas de désaccord, la valeur du fichier conservé l’emporte.</translation>
    </message>
</context>
<context>
    <name>ExploreHint</name>
    <message>
        <source>Tagloom has begun to recognise what is in your photos.</source>
        <translation>Tagloom a commencé à reconnaître le contenu de vos photos.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>ExplorePage</name>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>What the photos show</source>
        <translation>Ce que montrent les photos</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>What Tagloom has found in your photos</source>
        <translation>Ce que Tagloom a trouvé dans vos photos</translation>
    </message>
    <message>
        <source>Add a folder, and its people, places and subjects appear here.</source>
        <translation>Ajoutez un dossier : ses personnes, lieux et sujets apparaîtront ici.</translation>
    </message>
    <message>
        <source>Nothing found yet</source>
        <translation>Rien pour l’instant</translation>
    </message>
    <message>
        <source>More appears here as the photos are analysed.</source>
        <translation>Cette page se remplit au fil de l’analyse des photos.</translation>
    </message>
    <message>
        <source>To see what is in the pictures, download the model from the Model menu.</source>
        <translation>Pour voir ce que contiennent les images, téléchargez le modèle depuis le menu Modèle.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln photo</numerusform>
            <numerusform>%Ln photos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln</source>
        <translation>
            <numerusform>Vérifier %Ln</numerusform>
            <numerusform>Vérifier %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportActions</name>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texte (*.txt)</translation>
    </message>
    <message>
        <source>Export the Shown Photos' Keywords</source>
        <translation>Exporter les mots-clés des photos affichées</translation>
    </message>
    <message>
        <source>Back Up the Library</source>
        <translation>Sauvegarder la bibliothèque</translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation>Restaurer la bibliothèque</translation>
    </message>
    <message>
        <source>Replace the library with {}? What it holds now is kept in {}.</source>
        <translation>Remplacer la bibliothèque par {} ? Son contenu actuel est conservé dans {}.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Wrote {}.</source>
        <translation>{} a été écrit.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>The program that will read the keywords</source>
        <translation>Le logiciel qui lira les mots-clés</translation>
    </message>
    <message>
        <source>All that is not exported yet</source>
        <translation>Tout ce qui n’est pas encore exporté</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected photo(s)</source>
        <translation>
            <numerusform>%Ln photo sélectionnée</numerusform>
            <numerusform>%Ln photos sélectionnées</numerusform>
        </translation>
    </message>
    <message>
        <source>All photos</source>
        <translation>Toutes les photos</translation>
    </message>
    <message>
        <source>Which photos</source>
        <translation>Quelles photos</translation>
    </message>
    <message>
        <source>Also write into the photos themselves</source>
        <translation>Écrire aussi dans les photos elles-mêmes</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>for</source>
        <translation>pour</translation>
    </message>
    <message>
        <source>Comparing with the files…</source>
        <translation>Comparaison avec les fichiers…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sidecar(s) to write.</source>
        <translation>
            <numerusform>%Ln fichier annexe à écrire.</numerusform>
            <numerusform>%Ln fichiers annexes à écrire.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) to write into.</source>
        <translation>
            <numerusform>Écriture prévue dans %Ln photo.</numerusform>
            <numerusform>Écriture prévue dans %Ln photos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your photos are not changed.</source>
        <translation>Vos photos ne sont pas modifiées.</translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation>Tout est à jour.</translation>
    </message>
    <message>
        <source>This program sees a JPEG's keywords only if they are written into it.</source>
        <translation>Ce logiciel ne voit les mots-clés d’un JPEG que s’ils y sont écrits.</translation>
    </message>
    <message>
        <source>This changes your JPEG, HEIC, TIFF, PNG and DNG files. ExifTool writes a copy of each, and the copy replaces the photo only if its picture is unchanged. Other RAW files and videos are never touched. Your backup program will see the photos as changed.</source>
        <translation>Vos fichiers JPEG, HEIC, TIFF, PNG et DNG seront modifiés. ExifTool écrit une copie de chacun, qui ne remplace la photo que si l’image est inchangée. Les autres fichiers RAW et les vidéos ne sont jamais touchés. Votre logiciel de sauvegarde verra les photos comme modifiées.</translation>
    </message>
    <message>
        <source>Write into the Photos?</source>
        <translation>Écrire dans les photos ?</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Écrire</translation>
    </message>
    <message>
        <source>Exporting… Closing this stops after the present file.</source>
        <translation>Exportation… Fermer l’arrête après le fichier en cours.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln file(s).</source>
        <translation>
            <numerusform>%Ln fichier écrit.</numerusform>
            <numerusform>%Ln fichiers écrits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed, and can be exported later.</source>
        <translation>
            <numerusform>%Ln a échoué et pourra être exporté plus tard.</numerusform>
            <numerusform>%Ln ont échoué et pourront être exportés plus tard.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>New file:</source>
        <translation>Nouveau fichier :</translation>
    </message>
</context>
<context>
    <name>FaceForm</name>
    <message>
        <source>Drag the box or its corners. Alt+arrows move it, and with Shift resize it.</source>
        <translation>Faites glisser le cadre ou ses coins. Alt+flèches le déplacent, et avec Maj le redimensionnent.</translation>
    </message>
    <message>
        <source>Keep (Enter)</source>
        <translation>Valider (Entrée)</translation>
    </message>
    <message>
        <source>Delete the box (Alt+Del)</source>
        <translation>Supprimer le cadre (Alt+Suppr)</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Annuler (Échap)</translation>
    </message>
</context>
<context>
    <name>FaceLabels</name>
    <message>
        <source>Change the name {}</source>
        <translation>Modifier le nom {}</translation>
    </message>
    <message>
        <source>{}?</source>
        <translation>{} ?</translation>
    </message>
    <message>
        <source>Is this {}?</source>
        <translation>Est-ce {} ?</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Ajouter un nom</translation>
    </message>
    <message>
        <source>Name this face</source>
        <translation>Nommer ce visage</translation>
    </message>
</context>
<context>
    <name>FacesView</name>
    <message>
        <source>Show Photos</source>
        <translation>Afficher les photos</translation>
    </message>
    <message>
        <source>Back to all people</source>
        <translation>Retour à toutes les personnes</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Visages</translation>
    </message>
    <message>
        <source>Split Off</source>
        <translation>Séparer</translation>
    </message>
    <message>
        <source>Not This Person</source>
        <translation>Pas cette personne</translation>
    </message>
    <message>
        <source>Unnamed group</source>
        <translation>Groupe sans nom</translation>
    </message>
    <message>
        <source>Select the faces that do not belong. A double click opens a photo.</source>
        <translation>Sélectionnez les visages qui n’ont pas leur place ici. Un double-clic ouvre la photo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln photo</numerusform>
            <numerusform>%Ln photos</numerusform>
        </translation>
    </message>
    <message>
        <source>Is this {}?</source>
        <translation>Est-ce {} ?</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confirmé</translation>
    </message>
    <message>
        <source>Face {}</source>
        <translation>Visage {}</translation>
    </message>
    <message>
        <source>Name Selected…</source>
        <translation>Nommer la sélection…</translation>
    </message>
    <message>
        <source>Name All…</source>
        <translation>Tout nommer…</translation>
    </message>
    <message numerus="yes">
        <source>Confirm %Ln</source>
        <translation>
            <numerusform>Confirmer %Ln</numerusform>
            <numerusform>Confirmer %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>Qui est-ce ?</translation>
    </message>
</context>
<context>
    <name>FactSheet</name>
    <message>
        <source>From the file's name</source>
        <translation>D’après le nom du fichier</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>Sans date</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Clear: {}</source>
        <translation>Effacer : {}</translation>
    </message>
    <message>
        <source>Differs among the photos</source>
        <translation>Varie selon les photos</translation>
    </message>
</context>
<context>
    <name>Filmstrip</name>
    <message>
        <source>Filmstrip</source>
        <translation>Film fixe</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Filters</source>
        <translation>Filtres</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Appareil</translation>
    </message>
    <message>
        <source>Show only the photos that have no keywords</source>
        <translation>N’afficher que les photos sans mot-clé</translation>
    </message>
    <message>
        <source>Untagged</source>
        <translation>Sans mot-clé</translation>
    </message>
    <message>
        <source>Any camera</source>
        <translation>Appareil</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>{} or more</source>
        <translation>{} ou plus</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>Sans étoile</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejetées</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Vidéos</translation>
    </message>
    <message>
        <source>RAW files</source>
        <translation>Fichiers RAW</translation>
    </message>
    <message>
        <source>Screenshots</source>
        <translation>Captures</translation>
    </message>
    <message>
        <source>Panoramas</source>
        <translation>Panoramas</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Noir et blanc</translation>
    </message>
    <message>
        <source>Blurry</source>
        <translation>Floues</translation>
    </message>
</context>
<context>
    <name>FolderActions</name>
    <message>
        <source>Add a Folder</source>
        <translation>Ajouter un dossier</translation>
    </message>
    <message>
        <source>Take {} out of the library? No file is deleted, and its keywords are there again if you add it later.</source>
        <translation>Retirer {} de la bibliothèque ? Aucun fichier n’est supprimé, et ses mots-clés reviendront si vous le rajoutez.</translation>
    </message>
    <message>
        <source>Remove Folder</source>
        <translation>Retirer le dossier</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Where Is It Now?</source>
        <translation>Où est-il maintenant ?</translation>
    </message>
</context>
<context>
    <name>FolderWatch</name>
    <message numerus="yes">
        <source>Found %Ln photo(s).</source>
        <translation>
            <numerusform>%Ln photo trouvée.</numerusform>
            <numerusform>%Ln photos trouvées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln other file(s)</source>
        <translation>
            <numerusform>%Ln autre fichier ignoré</numerusform>
            <numerusform>%Ln autres fichiers ignorés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Something was set aside for %Ln photo(s), and needs a look.</source>
        <translation>
            <numerusform>Des données ont été mises de côté pour %Ln photo et sont à examiner.</numerusform>
            <numerusform>Des données ont été mises de côté pour %Ln photos et sont à examiner.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
</context>
<context>
    <name>GroupGrid</name>
    <message>
        <source>People and unnamed groups</source>
        <translation>Personnes et groupes sans nom</translation>
    </message>
</context>
<context>
    <name>GroupsView</name>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nommer</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Forget All Faces…</source>
        <translation>Oublier tous les visages…</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>Show All Faces</source>
        <translation>Afficher tous les visages</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Avec un nom</translation>
    </message>
    <message>
        <source>Not named yet</source>
        <translation>Encore sans nom</translation>
    </message>
    <message>
        <source>Seen once</source>
        <translation>Vus une fois</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqués</translation>
    </message>
    <message>
        <source>Type a name under a face. Drag to merge, and double-click to correct.</source>
        <translation>Tapez un nom sous un visage. Glissez pour fusionner, double-cliquez pour corriger.</translation>
    </message>
    <message>
        <source>Still looking for faces. You can type names meanwhile.</source>
        <translation>Recherche de visages en cours. Vous pouvez déjà saisir des noms.</translation>
    </message>
    <message>
        <source>Looking for faces…</source>
        <translation>Recherche de visages…</translation>
    </message>
    <message>
        <source>No faces found</source>
        <translation>Aucun visage trouvé</translation>
    </message>
    <message>
        <source>{}?</source>
        <translation>{} ?</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Ajouter un nom</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln photo</numerusform>
            <numerusform>%Ln photos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln</source>
        <translation>
            <numerusform>Vérifier %Ln</numerusform>
            <numerusform>Vérifier %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Again</source>
        <translation>Réafficher</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Narrow what is shown</source>
        <translation>Restreindre l’affichage</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln photo</numerusform>
            <numerusform>%Ln photos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggested</source>
        <translation>
            <numerusform>%Ln suggérée</numerusform>
            <numerusform>%Ln suggérées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stack(s)</source>
        <translation>
            <numerusform>%Ln pile</numerusform>
            <numerusform>%Ln piles</numerusform>
        </translation>
    </message>
    <message>
        <source>the closest</source>
        <translation>les plus proches</translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln suggestion(s)</source>
        <translation>
            <numerusform>Vérifier %Ln suggestion</numerusform>
            <numerusform>Vérifier %Ln suggestions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Modifications</translation>
    </message>
    <message>
        <source>An undo takes back only what nobody has changed since.</source>
        <translation>Seul ce que personne n’a modifié depuis est annulé.</translation>
    </message>
    <message>
        <source>Undo This Edit</source>
        <translation>Annuler cette modification</translation>
    </message>
    <message>
        <source>Nothing has been edited yet.</source>
        <translation>Rien n’a encore été modifié.</translation>
    </message>
    <message>
        <source>Undone: {}</source>
        <translation>Annulé : {}</translation>
    </message>
    <message>
        <source>Redo This Edit</source>
        <translation>Rétablir cette modification</translation>
    </message>
    <message>
        <source>Change from the History</source>
        <translation>Modification depuis l’historique</translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln photo(s).</source>
        <translation>
            <numerusform>%Ln photo modifiée.</numerusform>
            <numerusform>%Ln photos modifiées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln value(s) that someone has changed since.</source>
        <translation>
            <numerusform>%Ln valeur modifiée depuis a été conservée.</numerusform>
            <numerusform>%Ln valeurs modifiées depuis ont été conservées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryWording</name>
    <message>
        <source>Added {0}</source>
        <translation>Ajout de {0}</translation>
    </message>
    <message>
        <source>Accepted {0} in bulk</source>
        <translation>Acceptation par lot de {0}</translation>
    </message>
    <message>
        <source>Removed {0}</source>
        <translation>Retrait de {0}</translation>
    </message>
    <message>
        <source>Rejected {0}</source>
        <translation>Rejet de {0}</translation>
    </message>
    <message>
        <source>Took back the rejection of {0}</source>
        <translation>Annulation du rejet de {0}</translation>
    </message>
    <message>
        <source>Created the keyword {0}</source>
        <translation>Création du mot-clé {0}</translation>
    </message>
    <message>
        <source>Changed the keyword {0}</source>
        <translation>Modification du mot-clé {0}</translation>
    </message>
    <message>
        <source>Renamed {0} to {1}</source>
        <translation>{0} renommé en {1}</translation>
    </message>
    <message>
        <source>Merged {0} into {1}</source>
        <translation>Fusion de {0} dans {1}</translation>
    </message>
    <message>
        <source>Deleted the keyword {0}</source>
        <translation>Suppression du mot-clé {0}</translation>
    </message>
    <message>
        <source>{0}: set to {1}</source>
        <translation>{0} : nouvelle valeur {1}</translation>
    </message>
    <message>
        <source>{0}: changed</source>
        <translation>{0} : modification</translation>
    </message>
    <message>
        <source>{0}: cleared</source>
        <translation>{0} : effacement</translation>
    </message>
    <message>
        <source>Turned the picture</source>
        <translation>Rotation de l’image</translation>
    </message>
    <message>
        <source>Named the face of {0}</source>
        <translation>Visage nommé {0}</translation>
    </message>
    <message>
        <source>Said that a face is not {0}</source>
        <translation>Visage signalé comme n’étant pas {0}</translation>
    </message>
    <message>
        <source>Split faces off their group</source>
        <translation>Visages séparés de leur groupe</translation>
    </message>
    <message>
        <source>Moved the box of a face</source>
        <translation>Déplacement du cadre d’un visage</translation>
    </message>
    <message>
        <source>Deleted the box of a face</source>
        <translation>Suppression du cadre d’un visage</translation>
    </message>
    <message>
        <source>Merged groups of faces</source>
        <translation>Fusion de groupes de visages</translation>
    </message>
    <message>
        <source>Hid a group of faces</source>
        <translation>Groupe de visages masqué</translation>
    </message>
    <message>
        <source>Showed a group of faces again</source>
        <translation>Groupe de visages réaffiché</translation>
    </message>
    <message>
        <source>Dismissed missing photos</source>
        <translation>Photos manquantes écartées</translation>
    </message>
    <message>
        <source>Resolved duplicates</source>
        <translation>Doublons résolus</translation>
    </message>
    <message>
        <source>Imported {0}</source>
        <translation>Importation de {0}</translation>
    </message>
    <message>
        <source>Edited the library</source>
        <translation>Modification de la bibliothèque</translation>
    </message>
</context>
<context>
    <name>ImportActions</name>
    <message>
        <source>Catalogues (*.lrcat digikam4.db);;All files (*)</source>
        <translation>Catalogues (*.lrcat digikam4.db);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Import from Lightroom or digiKam</source>
        <translation>Importer depuis Lightroom ou digiKam</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import from Lightroom or digiKam</source>
        <translation>Importer depuis Lightroom ou digiKam</translation>
    </message>
    <message>
        <source>In the catalogue</source>
        <translation>Dans le catalogue</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Sur cet ordinateur</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvées</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Dossiers</translation>
    </message>
    <message>
        <source>Locate the Folder…</source>
        <translation>Localiser le dossier…</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Conflicts, and photos not found</source>
        <translation>Conflits et photos introuvables</translation>
    </message>
    <message>
        <source>Reading the catalogue…</source>
        <translation>Lecture du catalogue…</translation>
    </message>
    <message>
        <source>Where Is {} Now?</source>
        <translation>Où est {} maintenant ?</translation>
    </message>
    <message>
        <source>Importing… The catalogue and your photos are not changed.</source>
        <translation>Importation… Le catalogue et vos photos ne sont pas modifiés.</translation>
    </message>
</context>
<context>
    <name>ImportWording</name>
    <message>
        <source>None of the catalogue's photos was found. Locate their folder.</source>
        <translation>Aucune photo du catalogue n’a été trouvée. Localisez leur dossier.</translation>
    </message>
    <message>
        <source>The library has all of this already.</source>
        <translation>La bibliothèque contient déjà tout cela.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will get your work from {}.</source>
        <translation>
            <numerusform>%Ln photo recevra votre travail fait dans {}.</numerusform>
            <numerusform>%Ln photos recevront votre travail fait dans {}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keywords: {}. Named faces: {}. Ratings, dates and other fields: {}.</source>
        <translation>Mots-clés : {}. Visages nommés : {}. Notes, dates et autres champs : {}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will be added to the library.</source>
        <translation>
            <numerusform>%Ln photo sera ajoutée à la bibliothèque.</numerusform>
            <numerusform>%Ln photos seront ajoutées à la bibliothèque.</numerusform>
        </translation>
    </message>
    <message>
        <source>One Undo takes the work back.</source>
        <translation>Un seul « Annuler » suffit pour revenir en arrière.</translation>
    </message>
    <message numerus="yes">
        <source>Imported your work on %Ln photo(s).</source>
        <translation>
            <numerusform>Votre travail sur %Ln photo a été importé.</numerusform>
            <numerusform>Votre travail sur %Ln photos a été importé.</numerusform>
        </translation>
    </message>
    <message>
        <source>Several folders fit. Choose one.</source>
        <translation>Plusieurs dossiers conviennent. Choisissez-en un.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Introuvable</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} sur {}</translation>
    </message>
    <message>
        <source>{0} stays off, since it was taken off here.</source>
        <translation>{0} n’est pas remis, car il a été retiré ici.</translation>
    </message>
    <message>
        <source>The face of {0} stays as it was named here.</source>
        <translation>Le visage de {0} garde le nom donné ici.</translation>
    </message>
    <message>
        <source>{2}: “{1}” stays, as edited here. The catalogue has “{0}”.</source>
        <translation>{2} : « {1} », modifié ici, est conservé. Le catalogue indique « {0} ».</translation>
    </message>
    <message>
        <source>{2}: the catalogue's “{0}” replaces the sidecar's “{1}”.</source>
        <translation>{2} : « {0} », du catalogue, remplace « {1} », du fichier annexe.</translation>
    </message>
    <message>
        <source>{2}: the catalogue's “{0}” is left out. {1}</source>
        <translation>{2} : « {0} », du catalogue, est ignoré. {1}</translation>
    </message>
    <message>
        <source>This folder could be {}.</source>
        <translation>Ce dossier pourrait être {}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) not found can be imported later.</source>
        <translation>
            <numerusform>%Ln photo introuvable pourra être importée plus tard.</numerusform>
            <numerusform>%Ln photos introuvables pourront être importées plus tard.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Find Faces</source>
        <translation>Rechercher les visages</translation>
    </message>
    <message>
        <source>Take the Model from a Folder…</source>
        <translation>Prendre le modèle dans un dossier…</translation>
    </message>
    <message>
        <source>Tagloom groups the faces in your photos, and you give each group a name.</source>
        <translation>Tagloom regroupe les visages de vos photos, et vous nommez chaque groupe.</translation>
    </message>
    <message>
        <source>This downloads a face model of {}.</source>
        <translation>Un modèle de visages de {} sera téléchargé.</translation>
    </message>
    <message>
        <source>No photo, face or name leaves this computer.</source>
        <translation>Aucune photo, aucun visage ni aucun nom ne quitte cet ordinateur.</translation>
    </message>
    <message>
        <source>Find the people in your photos</source>
        <translation>Retrouvez les personnes de vos photos</translation>
    </message>
    <message>
        <source>The Face Model's Folder</source>
        <translation>Dossier du modèle de visages</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>To do this</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Move between the window's parts</source>
        <translation>Passer d’une zone de la fenêtre à l’autre</translation>
    </message>
    <message>
        <source>Move between photos</source>
        <translation>Passer d’une photo à l’autre</translation>
    </message>
    <message>
        <source>The arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Select a run of photos</source>
        <translation>Sélectionner une série de photos</translation>
    </message>
    <message>
        <source>Shift and the arrows</source>
        <translation>Maj et flèches</translation>
    </message>
    <message>
        <source>Add the photo to the selection</source>
        <translation>Ajouter la photo à la sélection</translation>
    </message>
    <message>
        <source>Zoom in the loupe</source>
        <translation>Zoomer dans la loupe</translation>
    </message>
    <message>
        <source>The next photo, also while zoomed</source>
        <translation>Photo suivante, même en zoom</translation>
    </message>
    <message>
        <source>Open the menu of a photo, folder or keyword</source>
        <translation>Ouvrir le menu d’une photo, d’un dossier ou d’un mot-clé</translation>
    </message>
</context>
<context>
    <name>KeywordActions</name>
    <message>
        <source>New Keyword</source>
        <translation>Nouveau mot-clé</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom :</translation>
    </message>
    <message>
        <source>Keyword to review:</source>
        <translation>Mot-clé à vérifier :</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Nouveau nom :</translation>
    </message>
    <message>
        <source>New parent, or nothing for the top:</source>
        <translation>Nouveau parent, ou rien pour le premier niveau :</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>The keyword to keep:</source>
        <translation>Mot-clé à conserver :</translation>
    </message>
    <message>
        <source>Delete {} and every keyword inside?</source>
        <translation>Supprimer {} et tous les mots-clés qu’il contient ?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Change Synonyms</source>
        <translation>Modifier les synonymes</translation>
    </message>
    <message>
        <source>Other words for it, separated by commas:</source>
        <translation>Ses synonymes, séparés par des virgules :</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Synonymes</translation>
    </message>
    <message>
        <source>Change Kind</source>
        <translation>Modifier la nature</translation>
    </message>
    <message>
        <source>Change Built-in Word</source>
        <translation>Modifier le mot intégré</translation>
    </message>
    <message>
        <source>The built-in word that {} means:</source>
        <translation>Mot intégré qui correspond à {} :</translation>
    </message>
    <message>
        <source>Built-in Word</source>
        <translation>Mot intégré</translation>
    </message>
    <message>
        <source>Never Suggest</source>
        <translation>Ne jamais suggérer</translation>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation>Suggérer à nouveau</translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln photo(s).</source>
        <translation>
            <numerusform>%Ln photo modifiée.</numerusform>
            <numerusform>%Ln photos modifiées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Bulk Keywords</source>
        <translation>Retirer les mots-clés automatiques</translation>
    </message>
    <message>
        <source>Import a Keyword List</source>
        <translation>Importer une liste de mots-clés</translation>
    </message>
    <message>
        <source>Import Keywords</source>
        <translation>Importer des mots-clés</translation>
    </message>
    <message>
        <source>Export the Keyword List</source>
        <translation>Exporter la liste des mots-clés</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keyword(s)</source>
        <translation>
            <numerusform>%Ln mot-clé</numerusform>
            <numerusform>%Ln mots-clés</numerusform>
        </translation>
    </message>
    <message>
        <source>“{}”</source>
        <translation>« {} »</translation>
    </message>
    <message>
        <source>Merge {} into {}?</source>
        <translation>Fusionner {} dans {} ?</translation>
    </message>
    <message>
        <source>Change {} to {}?</source>
        <translation>Remplacer {} par {} ?</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message numerus="yes">
        <source>This changes %Ln photo(s).</source>
        <translation>
            <numerusform>Cela modifie %Ln photo.</numerusform>
            <numerusform>Cela modifie %Ln photos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KeywordBox</name>
    <message>
        <source>Add keywords</source>
        <translation>Ajouter des mots-clés</translation>
    </message>
    <message>
        <source>Add keywords, separated by commas</source>
        <translation>Mots-clés, séparés par des virgules</translation>
    </message>
</context>
<context>
    <name>KeywordChips</name>
    <message>
        <source>Keywords</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Remove {}</source>
        <translation>Retirer {}</translation>
    </message>
    <message>
        <source>Confirm {} for all</source>
        <translation>Confirmer {} pour toutes</translation>
    </message>
    <message>
        <source>bulk</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Restore {}</source>
        <translation>Restaurer {}</translation>
    </message>
    <message>
        <source>removed elsewhere</source>
        <translation>retiré ailleurs</translation>
    </message>
    <message>
        <source>Take back the rejection of {}</source>
        <translation>Annuler le rejet de {}</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} sur {}</translation>
    </message>
</context>
<context>
    <name>Label</name>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
</context>
<context>
    <name>LabelRow</name>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Take the label off</source>
        <translation>Retirer le libellé</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Variable</translation>
    </message>
</context>
<context>
    <name>LessLikely</name>
    <message>
        <source>Less likely keywords</source>
        <translation>Mots-clés moins probables</translation>
    </message>
    <message>
        <source>Add {}</source>
        <translation>Ajouter {}</translation>
    </message>
</context>
<context>
    <name>LibraryTree</name>
    <message>
        <source>Folders and keywords</source>
        <translation>Dossiers et mots-clés</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>Untagged</source>
        <translation>Sans mot-clé</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Non exportées</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Vidéos</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejetées</translation>
    </message>
    <message>
        <source>Accepted in bulk</source>
        <translation>Acceptées par lot</translation>
    </message>
    <message>
        <source>Changed elsewhere</source>
        <translation>Modifiées ailleurs</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Manquantes</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illisibles</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Doublons</translation>
    </message>
    <message>
        <source>In these photos</source>
        <translation>Dans ces photos</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Dossiers</translation>
    </message>
    <message>
        <source>Albums</source>
        <translation>Albums</translation>
    </message>
    <message>
        <source>The key B adds photos to {}.</source>
        <translation>La touche B ajoute des photos à {}.</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Mots-clés</translation>
    </message>
</context>
<context>
    <name>LostBanner</name>
    <message>
        <source>Locate…</source>
        <translation>Localiser…</translation>
    </message>
    <message>
        <source>Stop Showing</source>
        <translation>Ne plus afficher</translation>
    </message>
    <message>
        <source>{} is no longer where it was. Its keywords are kept.</source>
        <translation>{} n’est plus à sa place. Ses mots-clés sont conservés.</translation>
    </message>
    <message>
        <source>{} cannot be reached. Its drive is away, or it is in the cloud.</source>
        <translation>{} est inaccessible. Son disque est absent, ou le fichier est dans le cloud.</translation>
    </message>
    <message>
        <source>Where Is {} Now?</source>
        <translation>Où est {} maintenant ?</translation>
    </message>
    <message>
        <source>If a file comes back, so do its keywords.</source>
        <translation>Si un fichier revient, ses mots-clés aussi.</translation>
    </message>
</context>
<context>
    <name>LoupeBar</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Photo précédente</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Photo suivante</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>Rotation à gauche</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>Rotation à droite</translation>
    </message>
    <message>
        <source>Show faces</source>
        <translation>Afficher les visages</translation>
    </message>
    <message>
        <source>Add a face</source>
        <translation>Ajouter un visage</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>Zoom avant ou arrière</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} sur {}</translation>
    </message>
</context>
<context>
    <name>LoupePage</name>
    <message>
        <source>Play in your video player</source>
        <translation>Lire dans votre lecteur vidéo</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>Tagloom's Manual</source>
        <translation>Manuel de Tagloom (en anglais)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Place Photos</source>
        <translation>Placer des photos</translation>
    </message>
    <message>
        <source>Show the photos without a position, to drop them on the map</source>
        <translation>Afficher les photos sans position, pour les déposer sur la carte</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Show all photos</source>
        <translation>Afficher toutes les photos</translation>
    </message>
    <message>
        <source>No photo has a position yet</source>
        <translation>Aucune photo n’a encore de position</translation>
    </message>
    <message>
        <source>Phones and some cameras record where a photo was taken. Such photos appear here.</source>
        <translation>Les téléphones et certains appareils enregistrent le lieu de prise de vue. Ces photos apparaissent ici.</translation>
    </message>
    <message>
        <source>Outlines: Natural Earth. Towns: GeoNames, CC BY 4.0.</source>
        <translation>Contours : Natural Earth. Villes : GeoNames, CC BY 4.0.</translation>
    </message>
    <message>
        <source>Put the Selected at the Cross</source>
        <translation>Placer la sélection sur la croix</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) on the map</source>
        <translation>
            <numerusform>%Ln photo sur la carte</numerusform>
            <numerusform>%Ln photos sur la carte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have no position. Drag them onto the map.</source>
        <translation>
            <numerusform>%Ln photo n’a pas de position. Faites-la glisser sur la carte.</numerusform>
            <numerusform>%Ln photos n’ont pas de position. Faites-les glisser sur la carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Définir la position</translation>
    </message>
    <message>
        <source>From the map</source>
        <translation>Depuis la carte</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln photo</numerusform>
            <numerusform>%Ln photos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Meanings</name>
    <message>
        <source>Thing: suggested by its look</source>
        <translation>Sujet : suggéré d’après l’aspect</translation>
    </message>
    <message>
        <source>Person: suggested by their face</source>
        <translation>Personne : suggérée d’après le visage</translation>
    </message>
    <message>
        <source>Place: suggested by position</source>
        <translation>Lieu : suggéré d’après la position</translation>
    </message>
    <message>
        <source>Event: suggested by date</source>
        <translation>Événement : suggéré d’après la date</translation>
    </message>
    <message>
        <source>Note: never suggested</source>
        <translation>Mémo : jamais suggéré</translation>
    </message>
    <message>
        <source>Built-in word: {}</source>
        <translation>Mot intégré : {}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>All&amp;er</translation>
    </message>
    <message>
        <source>&amp;Keywords</source>
        <translation>&amp;Mots-clés</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>M&amp;odèle</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation>&amp;Ajouter un dossier…</translation>
    </message>
    <message>
        <source>&amp;Import from Lightroom or digiKam…</source>
        <translation>&amp;Importer depuis Lightroom ou digiKam…</translation>
    </message>
    <message>
        <source>&amp;Rescan</source>
        <translation>Ac&amp;tualiser</translation>
    </message>
    <message>
        <source>Files That Need a &amp;Look</source>
        <translation>&amp;Fichiers à examiner</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Partager…</translation>
    </message>
    <message>
        <source>&amp;Export to Sidecars…</source>
        <translation>&amp;Exporter vers les fichiers annexes…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV, JSON or Text…</source>
        <translation>Exporter en &amp;CSV, JSON ou texte…</translation>
    </message>
    <message>
        <source>&amp;Back Up the Library…</source>
        <translation>Sauvegarder la &amp;bibliothèque…</translation>
    </message>
    <message>
        <source>Re&amp;store the Library…</source>
        <translation>&amp;Restaurer la bibliothèque…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Historique…</translation>
    </message>
    <message>
        <source>&amp;Copy Keywords</source>
        <translation>&amp;Copier les mots-clés</translation>
    </message>
    <message>
        <source>&amp;Paste Keywords</source>
        <translation>Coller les &amp;mots-clés</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>Tout &amp;désélectionner</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>&amp;Loupe</source>
        <translation>&amp;Loupe</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>Si&amp;de by Side</source>
        <translation>&amp;Comparer</translation>
    </message>
    <message>
        <source>Slidesho&amp;w</source>
        <translation>&amp;Diaporama</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Hide Rejected Photos</source>
        <translation>&amp;Masquer les photos rejetées</translation>
    </message>
    <message>
        <source>Fil&amp;ter Bar</source>
        <translation>&amp;Barre de filtres</translation>
    </message>
    <message>
        <source>Stac&amp;k Bursts and Copies</source>
        <translation>&amp;Empiler rafales et copies</translation>
    </message>
    <message>
        <source>Keywords &amp;Under Photos</source>
        <translation>Mots-clés &amp;sous les photos</translation>
    </message>
    <message>
        <source>L&amp;arger Thumbnails</source>
        <translation>&amp;Agrandir les vignettes</translation>
    </message>
    <message>
        <source>&amp;Smaller Thumbnails</source>
        <translation>&amp;Réduire les vignettes</translation>
    </message>
    <message>
        <source>Side&amp;bar</source>
        <translation>Barre la&amp;térale</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>Pa&amp;nneau de détails</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>Re&amp;chercher</translation>
    </message>
    <message>
        <source>Sa&amp;ve This Search…</source>
        <translation>&amp;Enregistrer cette recherche…</translation>
    </message>
    <message>
        <source>&amp;Add a Keyword</source>
        <translation>&amp;Ajouter un mot-clé</translation>
    </message>
    <message>
        <source>A&amp;ccept Suggestion</source>
        <translation>A&amp;ccepter la suggestion</translation>
    </message>
    <message>
        <source>Re&amp;ject Suggestion</source>
        <translation>&amp;Rejeter la suggestion</translation>
    </message>
    <message>
        <source>Accept All and &amp;Go On</source>
        <translation>&amp;Tout accepter et continuer</translation>
    </message>
    <message>
        <source>The &amp;Same for a Run…</source>
        <translation>Idem pour une &amp;série…</translation>
    </message>
    <message>
        <source>&amp;Review a Keyword…</source>
        <translation>&amp;Vérifier un mot-clé…</translation>
    </message>
    <message>
        <source>Accept in &amp;Bulk…</source>
        <translation>Accepter par l&amp;ot…</translation>
    </message>
    <message>
        <source>Re&amp;move Bulk Keywords</source>
        <translation>Retirer les &amp;mots-clés automatiques</translation>
    </message>
    <message>
        <source>&amp;New Keyword…</source>
        <translation>&amp;Nouveau mot-clé…</translation>
    </message>
    <message>
        <source>&amp;Import a Keyword List…</source>
        <translation>&amp;Importer une liste de mots-clés…</translation>
    </message>
    <message>
        <source>&amp;Export the Keyword List…</source>
        <translation>&amp;Exporter la liste des mots-clés…</translation>
    </message>
    <message>
        <source>Use the &amp;Built-in Model</source>
        <translation>&amp;Utiliser le modèle intégré</translation>
    </message>
    <message>
        <source>&amp;Train from My Tags…</source>
        <translation>&amp;Entraîner avec mes mots-clés…</translation>
    </message>
    <message>
        <source>Use &amp;Model File…</source>
        <translation>Utiliser un fichier de &amp;modèle…</translation>
    </message>
    <message>
        <source>&amp;Download the Neural Model…</source>
        <translation>&amp;Télécharger le modèle neuronal…</translation>
    </message>
    <message>
        <source>Take It from a &amp;Folder…</source>
        <translation>&amp;Le prendre dans un dossier…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;About Tagloom</source>
        <translation>À &amp;propos de Tagloom</translation>
    </message>
</context>
<context>
    <name>ModelActions</name>
    <message>
        <source>The model is here already.</source>
        <translation>Le modèle est déjà là.</translation>
    </message>
    <message>
        <source>To suggest keywords, Tagloom needs Google's SigLIP 2 model from huggingface.co. Suggestions begin after {} MB. Another {} MB follow in the background, for searching by description and for your own words.

Your photos never leave this computer. You can browse, tag, search by keyword and export meanwhile, or without the model.</source>
        <translation>Pour suggérer des mots-clés, Tagloom a besoin du modèle SigLIP 2 de Google, sur huggingface.co. Les suggestions commencent après {} Mo. Suivent {} Mo en arrière-plan, pour la recherche par description et pour vos propres mots.

Vos photos ne quittent jamais cet ordinateur. Vous pouvez parcourir, indexer, chercher par mot-clé et exporter pendant ce temps, ou sans le modèle.</translation>
    </message>
    <message>
        <source>Download the Model?</source>
        <translation>Télécharger le modèle ?</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>The Folder with model.safetensors and tokenizer.json</source>
        <translation>Dossier contenant model.safetensors et tokenizer.json</translation>
    </message>
    <message>
        <source>Use a Model File</source>
        <translation>Utiliser un fichier de modèle</translation>
    </message>
</context>
<context>
    <name>NameBox</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
</context>
<context>
    <name>NoMatches</name>
    <message>
        <source>Show the Closest</source>
        <translation>Afficher les plus proches</translation>
    </message>
    <message>
        <source>Try fewer words, or other ones.</source>
        <translation>Essayez moins de mots, ou d’autres.</translation>
    </message>
    <message>
        <source>Leave Out “{}”</source>
        <translation>Ignorer « {} »</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Search for “{}”</source>
        <translation>Rechercher « {} »</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>Download the Model</source>
        <translation>Télécharger le modèle</translation>
    </message>
    <message>
        <source>This photo cannot be read: {}</source>
        <translation>Cette photo est illisible : {}</translation>
    </message>
    <message>
        <source>Its sidecar cannot be read: {}</source>
        <translation>Son fichier annexe est illisible : {}</translation>
    </message>
    <message>
        <source>Its last export failed: {}</source>
        <translation>Sa dernière exportation a échoué : {}</translation>
    </message>
    <message>
        <source>Nothing that Tagloom is sure enough of.</source>
        <translation>Rien dont Tagloom soit assez sûr.</translation>
    </message>
    <message>
        <source>Suggestions begin as soon as the model is ready.</source>
        <translation>Les suggestions commencent dès que le modèle est prêt.</translation>
    </message>
    <message>
        <source>Suggestions need a model, which is one download. All else works without it.</source>
        <translation>Les suggestions nécessitent un modèle, à télécharger une fois. Tout le reste fonctionne sans lui.</translation>
    </message>
    <message>
        <source>Select a photo to see its keywords and suggestions.</source>
        <translation>Sélectionnez une photo pour voir ses mots-clés et suggestions.</translation>
    </message>
    <message>
        <source>For this many photos, use Keywords › Accept in Bulk.</source>
        <translation>Pour autant de photos, utilisez « Mots-clés › Accepter par lot ».</translation>
    </message>
    <message>
        <source>Loading suggestions…</source>
        <translation>Chargement des suggestions…</translation>
    </message>
    <message>
        <source>This photo is offline.</source>
        <translation>Cette photo est hors ligne.</translation>
    </message>
    <message>
        <source>Not analysed yet. Selected photos go first.</source>
        <translation>Pas encore analysée. Les photos sélectionnées passent en premier.</translation>
    </message>
</context>
<context>
    <name>OrderBox</name>
    <message>
        <source>Sort</source>
        <translation>Tri</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>Pertinence</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Plus récentes</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Plus anciennes</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Par nom</translation>
    </message>
</context>
<context>
    <name>OtherPrograms</name>
    <message>
        <source>Choose a Program</source>
        <translation>Choisir un logiciel</translation>
    </message>
    <message>
        <source>The System's Program</source>
        <translation>Logiciel par défaut</translation>
    </message>
    <message>
        <source>Choose a Program…</source>
        <translation>Choisir un logiciel…</translation>
    </message>
    <message>
        <source>No file manager was found. The folder is {}.</source>
        <translation>Aucun gestionnaire de fichiers trouvé. Le dossier est {}.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln path(s).</source>
        <translation>
            <numerusform>%Ln chemin copié.</numerusform>
            <numerusform>%Ln chemins copiés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the List</source>
        <translation>Enregistrer la liste</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are offline or missing.</source>
        <translation>
            <numerusform>%Ln photo est hors ligne ou manquante.</numerusform>
            <numerusform>%Ln photos sont hors ligne ou manquantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{} could not be started. Choose another under Photo › Open With.</source>
        <translation>Impossible de lancer {}. Choisissez-en un autre dans « Photo › Ouvrir avec ».</translation>
    </message>
    <message>
        <source>No program opens {}. Choose one under Photo › Open With.</source>
        <translation>Aucun logiciel n’ouvre {}. Choisissez-en un dans « Photo › Ouvrir avec ».</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Recent keywords</source>
        <translation>Mots-clés récents</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Tout accepter</translation>
    </message>
    <message>
        <source>Accept all suggestions</source>
        <translation>Accepter toutes les suggestions</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi ?</translation>
    </message>
    <message>
        <source>Why these suggestions</source>
        <translation>Pourquoi ces suggestions</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Only new words were suggested, so none was accepted.</source>
        <translation>Seuls de nouveaux mots étaient suggérés : aucun n’a été accepté.</translation>
    </message>
    <message>
        <source>Add {}</source>
        <translation>Ajouter {}</translation>
    </message>
</context>
<context>
    <name>PartChip</name>
    <message>
        <source>or {}</source>
        <translation>ou {}</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove {}</source>
        <translation>Retirer {}</translation>
    </message>
</context>
<context>
    <name>PeopleEdits</name>
    <message>
        <source>Name Faces</source>
        <translation>Nommer des visages</translation>
    </message>
    <message>
        <source>Add a Face</source>
        <translation>Ajouter un visage</translation>
    </message>
    <message>
        <source>Move a Face</source>
        <translation>Déplacer un visage</translation>
    </message>
    <message>
        <source>Delete a Face</source>
        <translation>Supprimer un visage</translation>
    </message>
    <message>
        <source>Not This Person</source>
        <translation>Pas cette personne</translation>
    </message>
    <message>
        <source>Split Off Faces</source>
        <translation>Séparer des visages</translation>
    </message>
    <message>
        <source>Hide Faces</source>
        <translation>Masquer des visages</translation>
    </message>
    <message>
        <source>Show Faces Again</source>
        <translation>Réafficher des visages</translation>
    </message>
    <message>
        <source>Merge Faces</source>
        <translation>Fusionner des visages</translation>
    </message>
    <message>
        <source>The photos of {} will have the name {} instead.</source>
        <translation>Les photos de {} porteront désormais le nom {}.</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>Fusionner des personnes</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>This deletes all that Tagloom has stored about faces, and stops looking for them. The names stay on their photos as keywords. It cannot be undone.</source>
        <translation>Tout ce que Tagloom a enregistré sur les visages sera supprimé, et leur recherche s’arrêtera. Les noms restent sur leurs photos comme mots-clés. Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Forget All Faces</source>
        <translation>Oublier tous les visages</translation>
    </message>
</context>
<context>
    <name>PhotoActions</name>
    <message>
        <source>Rotate</source>
        <translation>Faire pivoter</translation>
    </message>
    <message>
        <source>Change Caption</source>
        <translation>Modifier la légende</translation>
    </message>
    <message>
        <source>Add Keyword</source>
        <translation>Ajouter un mot-clé</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln keyword(s).</source>
        <translation>
            <numerusform>%Ln mot-clé copié.</numerusform>
            <numerusform>%Ln mots-clés copiés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste Keywords</source>
        <translation>Coller les mots-clés</translation>
    </message>
    <message>
        <source>Every photo here has a keyword.</source>
        <translation>Toutes les photos ici ont un mot-clé.</translation>
    </message>
</context>
<context>
    <name>PhotoMenu</name>
    <message>
        <source>&amp;Photo</source>
        <translation>&amp;Photo</translation>
    </message>
    <message>
        <source>&amp;Rating</source>
        <translation>&amp;Note</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Sans</translation>
    </message>
    <message>
        <source>Colo&amp;ur Label</source>
        <translation>&amp;Libellé de couleur</translation>
    </message>
    <message>
        <source>Re&amp;ject and Go On</source>
        <translation>Re&amp;jeter et continuer</translation>
    </message>
    <message>
        <source>Take the Rejection &amp;Back</source>
        <translation>&amp;Annuler le rejet</translation>
    </message>
    <message>
        <source>&amp;Go On After Rating</source>
        <translation>A&amp;vancer après la notation</translation>
    </message>
    <message>
        <source>In or Out of the &amp;Current Album</source>
        <translation>Ajo&amp;uter à l’album actif ou l’en retirer</translation>
    </message>
    <message>
        <source>Add to &amp;Album</source>
        <translation>Ajou&amp;ter à l’album</translation>
    </message>
    <message>
        <source>Rotate Lef&amp;t</source>
        <translation>Rotation à &amp;gauche</translation>
    </message>
    <message>
        <source>Rotate R&amp;ight</source>
        <translation>&amp;Rotation à droite</translation>
    </message>
    <message>
        <source>&amp;Describe</source>
        <translation>Dé&amp;crire</translation>
    </message>
    <message>
        <source>Edit the &amp;Caption</source>
        <translation>&amp;Modifier la légende</translation>
    </message>
    <message>
        <source>Edit &amp;All Texts</source>
        <translation>Modifier &amp;tous les textes</translation>
    </message>
    <message>
        <source>Apply the &amp;Template</source>
        <translation>&amp;Appliquer le préréglage</translation>
    </message>
    <message>
        <source>Set the &amp;Date</source>
        <translation>&amp;Définir la date</translation>
    </message>
    <message>
        <source>&amp;Shift the Dates…</source>
        <translation>Dé&amp;caler les dates…</translation>
    </message>
    <message>
        <source>Add a &amp;Face</source>
        <translation>Ajouter un &amp;visage</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>L&amp;ieu</translation>
    </message>
    <message>
        <source>&amp;Next Untagged</source>
        <translation>&amp;Suivante sans mot-clé</translation>
    </message>
    <message>
        <source>Open or Close Its &amp;Stack</source>
        <translation>Ouvrir ou fer&amp;mer sa pile</translation>
    </message>
    <message>
        <source>More &amp;Like This</source>
        <translation>P&amp;hotos similaires</translation>
    </message>
    <message>
        <source>&amp;Why These Suggestions?</source>
        <translation>Pour&amp;quoi ces suggestions ?</translation>
    </message>
    <message>
        <source>&amp;Open in Another Program</source>
        <translation>Ouvrir &amp;dans un autre logiciel</translation>
    </message>
    <message>
        <source>Op&amp;en With</source>
        <translation>&amp;Ouvrir avec</translation>
    </message>
    <message>
        <source>Show in &amp;File Manager</source>
        <translation>Afficher dans le gestionnaire de &amp;fichiers</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>Copi&amp;er</translation>
    </message>
    <message>
        <source>Copy the &amp;Path</source>
        <translation>&amp;Copier le chemin</translation>
    </message>
    <message>
        <source>Copy the &amp;Text in the Picture</source>
        <translation>Copier le &amp;texte de l’image</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Partager…</translation>
    </message>
</context>
<context>
    <name>PhotosPage</name>
    <message>
        <source>Search All Photos</source>
        <translation>Chercher dans toutes les photos</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>No matches here</source>
        <translation>Aucun résultat ici</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>Recherche de photos…</translation>
    </message>
    <message>
        <source>No photos here</source>
        <translation>Aucune photo ici</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Loupe</source>
        <translation>Loupe</translation>
    </message>
</context>
<context>
    <name>PlaceActions</name>
    <message>
        <source>&amp;Set the Place…</source>
        <translation>&amp;Définir le lieu…</translation>
    </message>
    <message>
        <source>From a GPX &amp;Track…</source>
        <translation>D’après une &amp;trace GPX…</translation>
    </message>
    <message>
        <source>&amp;Copy the Position</source>
        <translation>&amp;Copier la position</translation>
    </message>
    <message>
        <source>&amp;Paste the Position</source>
        <translation>Coller la &amp;position</translation>
    </message>
    <message>
        <source>&amp;Remove the Position</source>
        <translation>&amp;Retirer la position</translation>
    </message>
    <message>
        <source>GPX tracks (*.gpx *.GPX);;All files (*)</source>
        <translation>Traces GPX (*.gpx *.GPX);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Load a Track</source>
        <translation>Charger une trace</translation>
    </message>
    <message>
        <source>Copied the position of {}.</source>
        <translation>Position de {} copiée.</translation>
    </message>
    <message>
        <source>This photo has no position.</source>
        <translation>Cette photo n’a pas de position.</translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Définir la position</translation>
    </message>
    <message>
        <source>Copy the position of a photo first.</source>
        <translation>Copiez d’abord la position d’une photo.</translation>
    </message>
    <message>
        <source>Remove Position</source>
        <translation>Retirer la position</translation>
    </message>
    <message>
        <source>Select the photos to place.</source>
        <translation>Sélectionnez les photos à placer.</translation>
    </message>
</context>
<context>
    <name>PlaceDialog</name>
    <message>
        <source>Set the Place</source>
        <translation>Définir le lieu</translation>
    </message>
    <message>
        <source>A town, a region or a country</source>
        <translation>Une ville, une région ou un pays</translation>
    </message>
    <message>
        <source>The place's name</source>
        <translation>Nom du lieu</translation>
    </message>
    <message>
        <source>Places of that name</source>
        <translation>Lieux portant ce nom</translation>
    </message>
    <message>
        <source>Type a name, or click on the map. There, Enter takes the cross.</source>
        <translation>Tapez un nom ou cliquez sur la carte. Sur celle-ci, Entrée choisit la croix.</translation>
    </message>
    <message>
        <source>No place has that name. Try a town near it, or the map.</source>
        <translation>Aucun lieu ne porte ce nom. Essayez une ville proche, ou la carte.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will be in {}.</source>
        <translation>
            <numerusform>%Ln photo aura pour lieu {}.</numerusform>
            <numerusform>%Ln photos auront pour lieu {}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Définir la position</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Built-in words change at once, and the window at its next start.</source>
        <translation>Les mots intégrés changent aussitôt, la fenêtre au prochain démarrage.</translation>
    </message>
    <message>
        <source>The window's translations were written by a language model.</source>
        <translation>Les traductions de la fenêtre ont été écrites par un modèle de langage.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Show RAW and JPEG pairs, and Live Photos, as one photo</source>
        <translation>Une seule photo par paire RAW+JPEG ou Live Photo</translation>
    </message>
    <message>
        <source>Export to sidecars after every edit</source>
        <translation>Exporter les fichiers annexes à chaque modification</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Processor cores</source>
        <translation>Cœurs du processeur</translation>
    </message>
    <message>
        <source>Analyse faster, and a little less exactly</source>
        <translation>Analyser plus vite, un peu moins précisément</translation>
    </message>
    <message>
        <source>Find faces, with a model that is downloaded once</source>
        <translation>Rechercher les visages (télécharge un modèle)</translation>
    </message>
    <message>
        <source>Read the text in pictures, with a model that is downloaded once</source>
        <translation>Lire le texte des images (télécharge un modèle)</translation>
    </message>
    <message>
        <source>Never suggested</source>
        <translation>Jamais suggérés</translation>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation>Suggérer à nouveau</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Suggest from a confidence of</source>
        <translation>Suggérer dès une confiance de</translation>
    </message>
    <message>
        <source>Suggest only my own keywords</source>
        <translation>Ne suggérer que mes propres mots-clés</translation>
    </message>
    <message>
        <source>Put accepted built-in words under their category</source>
        <translation>Ranger les mots intégrés sous leur catégorie</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
</context>
<context>
    <name>ProblemsDialog</name>
    <message>
        <source>Files That Need a Look</source>
        <translation>Fichiers à examiner</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>Restore Removed Keywords</source>
        <translation>Restaurer les mots-clés retirés</translation>
    </message>
    <message>
        <source>Accept the Removals</source>
        <translation>Accepter les retraits</translation>
    </message>
    <message>
        <source>Mark Notices as Seen</source>
        <translation>Marquer les avis comme lus</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Another program removed: {}</source>
        <translation>Un autre logiciel a retiré : {}</translation>
    </message>
    <message>
        <source>{} is another picture's. An export keeps it as an .old file.</source>
        <translation>{} appartient à une autre image. Une exportation le conserve en fichier .old.</translation>
    </message>
    <message>
        <source>Its file looks different now. The missing photo keeps the work.</source>
        <translation>Son fichier a changé d’aspect. La photo manquante garde le travail fait.</translation>
    </message>
    <message>
        <source>Its work was not given to the copy {}. Locate… does that.</source>
        <translation>Le travail fait n’a pas été transmis à la copie {}. « Localiser… » s’en charge.</translation>
    </message>
    <message>
        <source>Its files are older, so the library keeps its own: {}</source>
        <translation>Ses fichiers sont plus anciens, la bibliothèque garde donc ses valeurs : {}</translation>
    </message>
    <message>
        <source>The picture has changed. {} keeps no box on it.</source>
        <translation>L’image a changé. {} n’y a plus de cadre.</translation>
    </message>
    <message>
        <source>Restore Keywords</source>
        <translation>Restaurer les mots-clés</translation>
    </message>
</context>
<context>
    <name>Programs</name>
    <message>
        <source>New sidecars are named like photo.jpg.xmp.</source>
        <translation>Les nouveaux fichiers annexes sont nommés comme photo.jpg.xmp.</translation>
    </message>
    <message>
        <source>Turn on “look for updated XMP files on startup” in darktable's storage preferences, or it will overwrite these keywords. It cuts a keyword at a comma.</source>
        <translation>Dans les préférences de stockage de darktable, activez la recherche des fichiers XMP modifiés au démarrage, sinon il écrasera ces mots-clés. Il coupe un mot-clé à la virgule.</translation>
    </message>
    <message>
        <source>In digiKam's metadata settings, turn on reading from sidecars, rescanning changed files, and cleaning up when rescanning.</source>
        <translation>Dans les réglages de métadonnées de digiKam, activez la lecture des fichiers annexes, la réanalyse des fichiers modifiés et le nettoyage lors de la réanalyse.</translation>
    </message>
    <message>
        <source>Run the Discover and Sync jobs under Sidecar Metadata in Immich afterwards.</source>
        <translation>Lancez ensuite dans Immich les tâches de découverte et de synchronisation des métadonnées sidecar.</translation>
    </message>
    <message>
        <source>Choose Metadata › Read Metadata from Files there afterwards. Lightroom reads sidecars for camera RAW files only, so for other photos also write into them.</source>
        <translation>Choisissez-y ensuite « Métadonnées › Lire les métadonnées à partir des fichiers ». Lightroom ne lit les fichiers annexes que pour les RAW ; pour les autres photos, écrivez aussi dans celles-ci.</translation>
    </message>
    <message>
        <source>Any program</source>
        <translation>Tout logiciel</translation>
    </message>
</context>
<context>
    <name>QuerySummary</name>
    <message>
        <source>How the search was understood</source>
        <translation>Comment la recherche a été comprise</translation>
    </message>
    <message>
        <source>Search for “{}”</source>
        <translation>Rechercher « {} »</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Skip This Page</source>
        <translation>Passer cette page</translation>
    </message>
    <message>
        <source>Look at Unlikely Ones</source>
        <translation>Voir les peu probables</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidates</translation>
    </message>
    <message>
        <source>All Yes</source>
        <translation>Oui à tout</translation>
    </message>
    <message>
        <source>All No</source>
        <translation>Non à tout</translation>
    </message>
    <message>
        <source>Is this “{}”?</source>
        <translation>Est-ce « {} » ?</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>No candidates</source>
        <translation>Aucune candidate</translation>
    </message>
    <message>
        <source>The best of the other photos has a chance of {}.</source>
        <translation>La meilleure des autres photos a une probabilité de {}.</translation>
    </message>
    <message>
        <source>No likely photo is left</source>
        <translation>Plus aucune photo probable</translation>
    </message>
    <message>
        <source>No more candidates</source>
        <translation>Plus de candidates</translation>
    </message>
    <message>
        <source>Click or Space changes an answer, E enlarges, and Ctrl+Enter goes on.</source>
        <translation>Clic ou Espace change la réponse, E agrandit, Ctrl+Entrée continue.</translation>
    </message>
    <message>
        <source>Accept {}, Reject {}</source>
        <translation>Accepter {}, rejeter {}</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Agrandir</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln changed answer(s).</source>
        <translation>
            <numerusform>%Ln réponse modifiée enregistrée.</numerusform>
            <numerusform>%Ln réponses modifiées enregistrées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunDialog</name>
    <message>
        <source>The Same Keywords for a Run</source>
        <translation>Les mêmes mots-clés pour une série</translation>
    </message>
    <message>
        <source>Photos of the run</source>
        <translation>Photos de la série</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Untick the photos and the keywords that do not belong.</source>
        <translation>Décochez les photos et les mots-clés qui ne conviennent pas.</translation>
    </message>
    <message>
        <source>Ticked</source>
        <translation>Cochée</translation>
    </message>
    <message>
        <source>Unticked</source>
        <translation>Décochée</translation>
    </message>
    <message numerus="yes">
        <source>Tag %Ln Photo(s)</source>
        <translation>
            <numerusform>Indexer %Ln photo</numerusform>
            <numerusform>Indexer %Ln photos</numerusform>
        </translation>
    </message>
    <message>
        <source>Tag a Run</source>
        <translation>Indexer une série</translation>
    </message>
</context>
<context>
    <name>RunOffer</name>
    <message>
        <source>Give the photos around this one the same keywords</source>
        <translation>Donner les mêmes mots-clés aux photos voisines</translation>
    </message>
    <message>
        <source>No photo around this one would get the same keywords.</source>
        <translation>Aucune photo voisine ne recevrait les mêmes mots-clés.</translation>
    </message>
    <message numerus="yes">
        <source>The same for these %Ln…</source>
        <translation>
            <numerusform>Idem pour %Ln autre…</numerusform>
            <numerusform>Idem pour %Ln autres…</numerusform>
        </translation>
    </message>
    <message>
        <source>The same for one more…</source>
        <translation>Idem pour une autre…</translation>
    </message>
</context>
<context>
    <name>SavedSearches</name>
    <message>
        <source>Save This Search</source>
        <translation>Enregistrer cette recherche</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom :</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Years</source>
        <translation>Années</translation>
    </message>
</context>
<context>
    <name>SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Search for people, places, dates, or what is in a picture</source>
        <translation>Rechercher des personnes, des lieux, des dates ou un contenu</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message numerus="yes">
        <source>Share %Ln Photo(s)</source>
        <translation>
            <numerusform>Partager %Ln photo</numerusform>
            <numerusform>Partager %Ln photos</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Non inclus</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Show in File Manager</source>
        <translation>Afficher dans le gestionnaire de fichiers</translation>
    </message>
    <message>
        <source>One zip file</source>
        <translation>Un seul fichier zip</translation>
    </message>
    <message>
        <source>Number the files in place of their names</source>
        <translation>Numéroter les fichiers au lieu de garder leur nom</translation>
    </message>
    <message>
        <source>{} pixels on the longer side</source>
        <translation>{} pixels sur le bord long</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Taille réelle</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>Enregistrer dans</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Title, caption and keywords</source>
        <translation>Titre, légende et mots-clés</translation>
    </message>
    <message>
        <source>Position and places</source>
        <translation>Position et lieux</translation>
    </message>
    <message>
        <source>People's names</source>
        <translation>Noms des personnes</translation>
    </message>
    <message>
        <source>Also notes, albums, rating and camera</source>
        <translation>Aussi mémos, albums, note et appareil</translation>
    </message>
    <message>
        <source>Date, creator and copyright</source>
        <translation>Date, créateur et copyright</translation>
    </message>
    <message>
        <source>What the copies tell</source>
        <translation>Ce que révèlent les copies</translation>
    </message>
    <message>
        <source>The copies tell nothing but their dates.</source>
        <translation>Les copies ne révèlent que leur date.</translation>
    </message>
    <message>
        <source>Shared photos</source>
        <translation>Photos partagées</translation>
    </message>
    <message>
        <source>Save the Copies In</source>
        <translation>Enregistrer les copies dans</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>… et %Ln de plus</numerusform>
            <numerusform>… et %Ln de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>Adds nothing to these photos</source>
        <translation>N’ajoute rien à ces photos</translation>
    </message>
    <message>
        <source>Say where the copies should go.</source>
        <translation>Indiquez où enregistrer les copies.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message numerus="yes">
        <source>Shared %Ln file(s).</source>
        <translation>
            <numerusform>%Ln fichier partagé.</numerusform>
            <numerusform>%Ln fichiers partagés.</numerusform>
        </translation>
    </message>
    <message>
        <source>No file manager was found.</source>
        <translation>Aucun gestionnaire de fichiers trouvé.</translation>
    </message>
</context>
<context>
    <name>Shelver</name>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Années</translation>
    </message>
    <message>
        <source>{} in the picture</source>
        <translation>{} dans l’image</translation>
    </message>
    <message>
        <source>Other things</source>
        <translation>Autres sujets</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Sujets</translation>
    </message>
</context>
<context>
    <name>ShiftDialog</name>
    <message>
        <source>Shift the Dates</source>
        <translation>Décaler les dates</translation>
    </message>
    <message>
        <source>How to find the shift</source>
        <translation>Comment déterminer le décalage</translation>
    </message>
    <message>
        <source>By a Duration</source>
        <translation>D’une durée</translation>
    </message>
    <message>
        <source>By Two Photos of One Moment</source>
        <translation>D’après deux photos d’un même instant</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuellement</translation>
    </message>
    <message>
        <source>After the shift</source>
        <translation>Après le décalage</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Décaler</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Années</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Jours</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Heures</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutes</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>A negative number makes the photos earlier.</source>
        <translation>Un nombre négatif rend les photos plus anciennes.</translation>
    </message>
    <message>
        <source>The photo whose time is wrong</source>
        <translation>La photo dont l’heure est fausse</translation>
    </message>
    <message>
        <source>A photo of that moment, whose time is right</source>
        <translation>Une photo du même instant, à la bonne heure</translation>
    </message>
    <message>
        <source>Which photos</source>
        <translation>Quelles photos</translation>
    </message>
    <message>
        <source>Shift the selected photos from its camera</source>
        <translation>Décaler les photos sélectionnées de cet appareil</translation>
    </message>
    <message>
        <source>Shift all shown photos from its camera</source>
        <translation>Décaler toutes les photos affichées de cet appareil</translation>
    </message>
    <message>
        <source>Stays without a date</source>
        <translation>Reste sans date</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>Hors limites</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will move by {}.</source>
        <translation>
            <numerusform>%Ln photo sera décalée de {}.</numerusform>
            <numerusform>%Ln photos seront décalées de {}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a photo from each camera, with different times.</source>
        <translation>Sélectionnez une photo de chaque appareil, avec des heures différentes.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected photo(s) have a date.</source>
        <translation>
            <numerusform>%Ln photo sélectionnée a une date.</numerusform>
            <numerusform>%Ln photos sélectionnées ont une date.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shift Dates</source>
        <translation>Décaler les dates</translation>
    </message>
</context>
<context>
    <name>ShortFacts</name>
    <message>
        <source>No date</source>
        <translation>Sans date</translation>
    </message>
    <message>
        <source>An edit goes to all of them.</source>
        <translation>Une modification s’applique à toutes.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) selected</source>
        <translation>
            <numerusform>%Ln photo sélectionnée</numerusform>
            <numerusform>%Ln photos sélectionnées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>What the side panel shows</source>
        <translation>Contenu du panneau de détails</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>Décrire</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Filter keywords</source>
        <translation>Filtrer les mots-clés</translation>
    </message>
</context>
<context>
    <name>SidebarMenus</name>
    <message>
        <source>Forget This Search</source>
        <translation>Oublier cette recherche</translation>
    </message>
    <message>
        <source>New Keyword…</source>
        <translation>Nouveau mot-clé…</translation>
    </message>
    <message>
        <source>New Album…</source>
        <translation>Nouvel album…</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>Ajouter un dossier…</translation>
    </message>
    <message>
        <source>Make It the Current Album</source>
        <translation>En faire l’album actif</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Show in File Manager</source>
        <translation>Afficher dans le gestionnaire de fichiers</translation>
    </message>
    <message>
        <source>Copy Their Paths</source>
        <translation>Copier leurs chemins</translation>
    </message>
    <message>
        <source>Save a List of Them…</source>
        <translation>En enregistrer la liste…</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>It Has Moved…</source>
        <translation>Indiquer le nouvel emplacement…</translation>
    </message>
    <message>
        <source>Remove from Library…</source>
        <translation>Retirer de la bibliothèque…</translation>
    </message>
    <message>
        <source>Review Candidates</source>
        <translation>Vérifier les candidates</translation>
    </message>
    <message>
        <source>New Keyword Inside…</source>
        <translation>Nouveau mot-clé enfant…</translation>
    </message>
    <message>
        <source>Synonyms…</source>
        <translation>Synonymes…</translation>
    </message>
    <message>
        <source>Move Under…</source>
        <translation>Déplacer sous…</translation>
    </message>
    <message>
        <source>Merge Into…</source>
        <translation>Fusionner dans…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Nature</translation>
    </message>
    <message>
        <source>Built-in Word</source>
        <translation>Mot intégré</translation>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation>Suggérer à nouveau</translation>
    </message>
    <message>
        <source>Never Suggest This</source>
        <translation>Ne jamais suggérer</translation>
    </message>
    <message>
        <source>Let Tagloom Decide</source>
        <translation>Laisser Tagloom décider</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
</context>
<context>
    <name>Slideshow</name>
    <message>
        <source>Slideshow</source>
        <translation>Diaporama</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>Pause ou reprise</translation>
    </message>
    <message>
        <source>Time for each photo</source>
        <translation>Durée par photo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln seconde</numerusform>
            <numerusform>%Ln secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Photo précédente</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Photo suivante</translation>
    </message>
    <message>
        <source>End the slideshow</source>
        <translation>Quitter le diaporama</translation>
    </message>
</context>
<context>
    <name>Stacks</name>
    <message>
        <source>No bursts or copies have been found to stack.</source>
        <translation>Aucune rafale ni copie à empiler n’a été trouvée.</translation>
    </message>
</context>
<context>
    <name>StageNames</name>
    <message>
        <source>Finding photos</source>
        <translation>Recherche des photos</translation>
    </message>
    <message>
        <source>Reading photos</source>
        <translation>Lecture des photos</translation>
    </message>
    <message>
        <source>Fetching from the cloud</source>
        <translation>Récupération depuis le cloud</translation>
    </message>
    <message>
        <source>Downloading the model</source>
        <translation>Téléchargement du modèle</translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>Préparation du modèle</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Finding faces</source>
        <translation>Recherche des visages</translation>
    </message>
    <message>
        <source>Reading text in pictures</source>
        <translation>Lecture du texte des images</translation>
    </message>
    <message>
        <source>Grouping faces</source>
        <translation>Regroupement des visages</translation>
    </message>
    <message>
        <source>Learning new words</source>
        <translation>Apprentissage de nouveaux mots</translation>
    </message>
    <message>
        <source>Learning from your keywords</source>
        <translation>Apprentissage de vos mots-clés</translation>
    </message>
    <message>
        <source>Suggesting</source>
        <translation>Calcul des suggestions</translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation>Calcul des caractéristiques</translation>
    </message>
    <message>
        <source>Fitting the background</source>
        <translation>Ajustement du modèle de fond</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Évaluation</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Reading the catalogue</source>
        <translation>Lecture du catalogue</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importation</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportation</translation>
    </message>
    <message>
        <source>Looking for copies</source>
        <translation>Recherche de copies</translation>
    </message>
    <message>
        <source>Making copies</source>
        <translation>Création des copies</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Rating</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Rate with the keys 0 to 5, and reject with X</source>
        <translation>Notez avec les touches 0 à 5, rejetez avec X</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln étoile</numerusform>
            <numerusform>%Ln étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rejetée</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Pause or resume the analysis</source>
        <translation>Suspendre ou reprendre l’analyse</translation>
    </message>
    <message>
        <source>Files that need a look</source>
        <translation>Fichiers à examiner</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) to look at</source>
        <translation>
            <numerusform>%Ln photo à examiner</numerusform>
            <numerusform>%Ln photos à examiner</numerusform>
        </translation>
    </message>
    <message>
        <source>Model: {}</source>
        <translation>Modèle : {}</translation>
    </message>
    <message>
        <source>Loading suggestions…</source>
        <translation>Chargement des suggestions…</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pause</translation>
    </message>
    <message>
        <source>{} of {} MB</source>
        <translation>{} sur {} Mo</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} sur {}</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>moins d’une minute restante</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s) left</source>
        <translation>
            <numerusform>encore %Ln minute environ</numerusform>
            <numerusform>encore %Ln minutes environ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln hour(s) left</source>
        <translation>
            <numerusform>encore %Ln heure environ</numerusform>
            <numerusform>encore %Ln heures environ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SuggestionList</name>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi ?</translation>
    </message>
    <message>
        <source>Review Other Photos</source>
        <translation>Vérifier d’autres photos</translation>
    </message>
    <message>
        <source>Never Suggest This</source>
        <translation>Ne jamais suggérer</translation>
    </message>
    <message>
        <source>Your keywords</source>
        <translation>Vos mots-clés</translation>
    </message>
    <message>
        <source>New words</source>
        <translation>Nouveaux mots</translation>
    </message>
    <message>
        <source>Accept these</source>
        <translation>Les accepter</translation>
    </message>
    <message>
        <source>Accept all new words</source>
        <translation>Accepter tous les nouveaux mots</translation>
    </message>
</context>
<context>
    <name>SuggestionRow</name>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Accept {} for all selected photos</source>
        <translation>Accepter {} pour toutes les photos sélectionnées</translation>
    </message>
    <message>
        <source>Accept {}</source>
        <translation>Accepter {}</translation>
    </message>
    <message>
        <source>Reject {}</source>
        <translation>Rejeter {}</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>accepté</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rejeté</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>incertain</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} sur {}</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>… et %Ln de plus</numerusform>
            <numerusform>… et %Ln de plus</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TagEdits</name>
    <message>
        <source>Add Keyword</source>
        <translation>Ajouter un mot-clé</translation>
    </message>
    <message>
        <source>Accept Suggestions</source>
        <translation>Accepter les suggestions</translation>
    </message>
    <message>
        <source>Reject Keyword</source>
        <translation>Rejeter le mot-clé</translation>
    </message>
    <message>
        <source>Remove Keyword</source>
        <translation>Retirer le mot-clé</translation>
    </message>
    <message>
        <source>Take Back Rejection</source>
        <translation>Annuler le rejet</translation>
    </message>
    <message>
        <source>Never Suggest</source>
        <translation>Ne jamais suggérer</translation>
    </message>
</context>
<context>
    <name>TemplateDialog</name>
    <message>
        <source>Template</source>
        <translation>Préréglage</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Créateur</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>{year} stands for the year of each photo. An empty line changes nothing.</source>
        <translation>{year} représente l’année de chaque photo. Une ligne vide ne change rien.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>TextLight</name>
    <message>
        <source>Copy the text in the picture</source>
        <translation>Copier le texte de l’image</translation>
    </message>
    <message>
        <source>The text was copied.</source>
        <translation>Le texte a été copié.</translation>
    </message>
    <message>
        <source>No text was read in this picture.</source>
        <translation>Aucun texte n’a été lu dans cette image.</translation>
    </message>
</context>
<context>
    <name>TextOffer</name>
    <message>
        <source>Read Text</source>
        <translation>Lire le texte</translation>
    </message>
    <message>
        <source>From a Folder…</source>
        <translation>Depuis un dossier…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Tagloom can also find the words on signs, menus and screenshots.</source>
        <translation>Tagloom peut aussi trouver les mots des panneaux, menus et captures d’écran.</translation>
    </message>
    <message>
        <source>This downloads a model of {}.</source>
        <translation>Un modèle de {} sera téléchargé.</translation>
    </message>
    <message>
        <source>No photo or word leaves this computer.</source>
        <translation>Aucune photo ni aucun mot ne quitte cet ordinateur.</translation>
    </message>
    <message>
        <source>The Text Model's Folder</source>
        <translation>Dossier du modèle de texte</translation>
    </message>
</context>
<context>
    <name>TilePainter</name>
    <message>
        <source>Rejected</source>
        <translation>Rejetée</translation>
    </message>
    <message>
        <source>Suggested: {}</source>
        <translation>Suggéré : {}</translation>
    </message>
    <message>
        <source>Found by a suggestion</source>
        <translation>Trouvée par une suggestion</translation>
    </message>
    <message>
        <source>Not exported yet</source>
        <translation>Pas encore exportée</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Manquantes</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Hors ligne</translation>
    </message>
    <message>
        <source>{}?</source>
        <translation>{} ?</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Undated</source>
        <translation>Sans date</translation>
    </message>
</context>
<context>
    <name>ToReviewPage</name>
    <message>
        <source>Accept in Bulk…</source>
        <translation>Accepter par lot…</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>Choose a keyword, and decide on a page of photos at a time.</source>
        <translation>Choisissez un mot-clé, puis décidez page par page.</translation>
    </message>
    <message>
        <source>Keywords with suggestions</source>
        <translation>Mots-clés avec des suggestions</translation>
    </message>
    <message>
        <source>Loading suggestions…</source>
        <translation>Chargement des suggestions…</translation>
    </message>
    <message>
        <source>Your keywords</source>
        <translation>Vos mots-clés</translation>
    </message>
    <message>
        <source>New words</source>
        <translation>Nouveaux mots</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Rien à vérifier</translation>
    </message>
    <message>
        <source>No confident suggestion is waiting.</source>
        <translation>Aucune suggestion sûre n’est en attente.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to review</source>
        <translation>
            <numerusform>%Ln à vérifier</numerusform>
            <numerusform>%Ln à vérifier</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ajouter un dossier</translation>
    </message>
    <message>
        <source>Show each burst and its copies as one photo</source>
        <translation>Afficher chaque rafale et ses copies comme une seule photo</translation>
    </message>
    <message>
        <source>Hide rejected photos</source>
        <translation>Masquer les photos rejetées</translation>
    </message>
    <message>
        <source>Share copies</source>
        <translation>Partager des copies</translation>
    </message>
    <message>
        <source>Export {}</source>
        <translation>Exporter {}</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Thumbnail size</source>
        <translation>Taille des vignettes</translation>
    </message>
</context>
<context>
    <name>TrackDialog</name>
    <message>
        <source>Place Photos from a Track</source>
        <translation>Placer les photos d’après une trace</translation>
    </message>
    <message>
        <source>The time zone of the camera's clock</source>
        <translation>Fuseau horaire de l’appareil</translation>
    </message>
    <message>
        <source>The photo's own, or else the track's</source>
        <translation>Celui de la photo, sinon celui de la trace</translation>
    </message>
    <message>
        <source>Place the Photos</source>
        <translation>Placer les photos</translation>
    </message>
    <message>
        <source>The track runs from {} to {} in UTC.</source>
        <translation>La trace va de {} à {} (UTC).</translation>
    </message>
    <message>
        <source>Its times state no zone, and were read as UTC.</source>
        <translation>Ses heures n’indiquent pas de fuseau et ont été lues en UTC.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will be placed.</source>
        <translation>
            <numerusform>%Ln photo sera placée.</numerusform>
            <numerusform>%Ln photos seront placées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have a position already.</source>
        <translation>
            <numerusform>%Ln photo a déjà une position.</numerusform>
            <numerusform>%Ln photos ont déjà une position.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have no time of day.</source>
        <translation>
            <numerusform>%Ln photo n’a pas d’heure.</numerusform>
            <numerusform>%Ln photos n’ont pas d’heure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are outside the track's times.</source>
        <translation>
            <numerusform>%Ln photo est en dehors des heures de la trace.</numerusform>
            <numerusform>%Ln photos sont en dehors des heures de la trace.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are in a gap of the track.</source>
        <translation>
            <numerusform>%Ln photo tombe dans une interruption de la trace.</numerusform>
            <numerusform>%Ln photos tombent dans une interruption de la trace.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) need the camera's time zone.</source>
        <translation>
            <numerusform>%Ln photo a besoin du fuseau horaire de l’appareil.</numerusform>
            <numerusform>%Ln photos ont besoin du fuseau horaire de l’appareil.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have a time that the clocks showed twice: type the zone as +02:00.</source>
        <translation>
            <numerusform>%Ln photo a une heure qui a eu lieu deux fois : saisissez le fuseau sous la forme +02:00.</numerusform>
            <numerusform>%Ln photos ont une heure qui a eu lieu deux fois : saisissez le fuseau sous la forme +02:00.</numerusform>
        </translation>
    </message>
    <message>
        <source>Place from a Track</source>
        <translation>Placer d’après une trace</translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train from My Tags</source>
        <translation>Entraîner avec mes mots-clés</translation>
    </message>
    <message>
        <source>MSC: the most accurate, once you have tagged many photos</source>
        <translation>MSC : le plus précis, une fois beaucoup de photos indexées</translation>
    </message>
    <message>
        <source>MSC without MLE: quicker to train, a little less accurate</source>
        <translation>MSC sans MLE : entraînement plus rapide, un peu moins précis</translation>
    </message>
    <message>
        <source>KNN: copies the keywords of the most similar photos</source>
        <translation>KNN : copie les mots-clés des photos les plus semblables</translation>
    </message>
    <message>
        <source>SML: for keywords that go by colour and texture; no download</source>
        <translation>SML : pour les mots-clés liés à la couleur et à la texture ; sans téléchargement</translation>
    </message>
    <message>
        <source>SCBL: learns from your folders, with no tagging; no download</source>
        <translation>SCBL : apprend de vos dossiers, sans indexation ni téléchargement</translation>
    </message>
    <message>
        <source>Neural: the best, and needs the downloaded model</source>
        <translation>Neuronales : les meilleures, avec le modèle téléchargé</translation>
    </message>
    <message>
        <source>Classic: no download, but needs thousands of photos</source>
        <translation>Classiques : sans téléchargement, mais il faut des milliers de photos</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Caractéristiques</translation>
    </message>
    <message>
        <source>A trained model knows only your keywords, and stays as it was trained. The built-in model learns from every click with no training.</source>
        <translation>Un modèle entraîné ne connaît que vos mots-clés et n’évolue plus. Le modèle intégré apprend de chaque clic, sans entraînement.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entraîner</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Photos without a position</source>
        <translation>Photos sans position</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Choose a Folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
    <message>
        <source>Import from Lightroom or digiKam…</source>
        <translation>Importer depuis Lightroom ou digiKam…</translation>
    </message>
    <message>
        <source>It suggests keywords, and learns your own.</source>
        <translation>Tagloom suggère des mots-clés et apprend les vôtres.</translation>
    </message>
    <message>
        <source>Find photos by what, who, where and when.</source>
        <translation>Retrouvez vos photos par sujet, personne, lieu et date.</translation>
    </message>
    <message>
        <source>Your photos never leave this computer.</source>
        <translation>Vos photos ne quittent jamais cet ordinateur.</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>Recherche de photos…</translation>
    </message>
    <message>
        <source>Drop a folder of photos here</source>
        <translation>Déposez ici un dossier de photos</translation>
    </message>
</context>
<context>
    <name>WhyDialog</name>
    <message>
        <source>Why These Suggestions</source>
        <translation>Pourquoi ces suggestions</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>Tagged photos that spoke for it</source>
        <translation>Photos indexées qui vont dans ce sens</translation>
    </message>
    <message>
        <source>{}, {} sure</source>
        <translation>{}, sûr à {}</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Identical</source>
        <translation>Identiques</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copies</translation>
    </message>
    <message>
        <source>You chose the one to keep</source>
        <translation>Vous avez choisi celle à conserver</translation>
    </message>
    <message>
        <source>The one to keep belongs to a pair of files</source>
        <translation>Celle à conserver fait partie d’une paire de fichiers</translation>
    </message>
    <message>
        <source>The one to keep has the most pixels</source>
        <translation>Celle à conserver a le plus de pixels</translation>
    </message>
    <message>
        <source>The one to keep has the camera's data</source>
        <translation>Celle à conserver a les données de l’appareil</translation>
    </message>
    <message>
        <source>The one to keep is the largest file</source>
        <translation>Celle à conserver est le plus gros fichier</translation>
    </message>
    <message>
        <source>The one to keep has the most keywords</source>
        <translation>Celle à conserver a le plus de mots-clés</translation>
    </message>
    <message>
        <source>The others are among backups or messages</source>
        <translation>Les autres sont dans des sauvegardes ou des messages</translation>
    </message>
    <message>
        <source>The one to keep is the oldest file</source>
        <translation>Celle à conserver est le fichier le plus ancien</translation>
    </message>
    <message>
        <source>They are equally good</source>
        <translation>Elles se valent</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keyword(s)</source>
        <translation>
            <numerusform>%Ln mot-clé</numerusform>
            <numerusform>%Ln mots-clés</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken off</source>
        <translation>Retiré</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>Mot-clé</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confirmé</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Suggéré</translation>
    </message>
    <message>
        <source>Picture of</source>
        <translation>Image de</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Ressemble à</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Près de</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nom du fichier</translation>
    </message>
    <message>
        <source>Text in the picture</source>
        <translation>Texte dans l’image</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Appareil</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Focale</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Exposure time</source>
        <translation>Temps de pose</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>File type</source>
        <translation>Type de fichier</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>Contient</translation>
    </message>
    <message>
        <source>not {}</source>
        <translation>sauf {}</translation>
    </message>
    <message numerus="yes">
        <source>The rest finds %Ln photo(s), but none fits “{}”.</source>
        <translation>
            <numerusform>Le reste trouve %Ln photo, mais elle ne correspond pas à « {} ».</numerusform>
            <numerusform>Le reste trouve %Ln photos, mais aucune ne correspond à « {} ».</numerusform>
        </translation>
    </message>
    <message>
        <source>No photo fits “{}”.</source>
        <translation>Aucune photo ne correspond à « {} ».</translation>
    </message>
    <message numerus="yes">
        <source>Instead: %Ln photo(s) resembling “{}”.</source>
        <translation>
            <numerusform>À la place : %Ln photo ressemblant à « {} ».</numerusform>
            <numerusform>À la place : %Ln photos ressemblant à « {} ».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At the end: %Ln photo(s) resembling “{}”.</source>
        <translation>
            <numerusform>À la fin : %Ln photo ressemblant à « {} ».</numerusform>
            <numerusform>À la fin : %Ln photos ressemblant à « {} ».</numerusform>
        </translation>
    </message>
    <message>
        <source>The value after “{}:” was not understood, and is left out.</source>
        <translation>La valeur après « {}: » n’a pas été comprise et est ignorée.</translation>
    </message>
    <message>
        <source>Looking for “{}” in pictures needs the model.</source>
        <translation>Chercher « {} » dans les images nécessite le modèle.</translation>
    </message>
    <message>
        <source>Finding similar photos needs the model.</source>
        <translation>Trouver des photos similaires nécessite le modèle.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) not analysed yet.</source>
        <translation>
            <numerusform>%Ln photo pas encore analysée.</numerusform>
            <numerusform>%Ln photos pas encore analysées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text in pictures has not been read.</source>
        <translation>Le texte des images n’a pas été lu.</translation>
    </message>
    <message>
        <source>tagged</source>
        <translation>avec mots-clés</translation>
    </message>
    <message>
        <source>untagged</source>
        <translation>sans mot-clé</translation>
    </message>
    <message>
        <source>not exported</source>
        <translation>non exportée</translation>
    </message>
    <message>
        <source>tagged in bulk</source>
        <translation>indexée par lot</translation>
    </message>
    <message>
        <source>with a rejection</source>
        <translation>avec un rejet</translation>
    </message>
    <message>
        <source>changed elsewhere</source>
        <translation>modifiée ailleurs</translation>
    </message>
    <message>
        <source>in need of a look</source>
        <translation>à examiner</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>hors ligne</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>manquante</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>sans date</translation>
    </message>
    <message>
        <source>a photo</source>
        <translation>une photo</translation>
    </message>
    <message>
        <source>a RAW file</source>
        <translation>un fichier RAW</translation>
    </message>
    <message>
        <source>video</source>
        <translation>vidéo</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>illisible</translation>
    </message>
    <message>
        <source>upright</source>
        <translation>verticale</translation>
    </message>
    <message>
        <source>wider than tall</source>
        <translation>horizontale</translation>
    </message>
    <message>
        <source>square</source>
        <translation>carrée</translation>
    </message>
    <message>
        <source>a panorama</source>
        <translation>un panorama</translation>
    </message>
    <message>
        <source>blurry</source>
        <translation>floue</translation>
    </message>
    <message>
        <source>black and white</source>
        <translation>noir et blanc</translation>
    </message>
    <message>
        <source>a duplicate</source>
        <translation>un doublon</translation>
    </message>
    <message>
        <source>a screenshot</source>
        <translation>une capture d’écran</translation>
    </message>
    <message>
        <source>among the best</source>
        <translation>parmi les meilleures</translation>
    </message>
    <message>
        <source>a position</source>
        <translation>une position</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>des visages</translation>
    </message>
    <message>
        <source>from {}</source>
        <translation>depuis {}</translation>
    </message>
    <message>
        <source>until {}</source>
        <translation>jusqu’à {}</translation>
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
        <translation>L’image le montre.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from this spot.</source>
        <translation>Il figure sur {0} des {1} photos indexées de cet endroit.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos in this folder.</source>
        <translation>Il figure sur {0} des {1} photos indexées de ce dossier.</translation>
    </message>
    <message>
        <source>You add it to photos from this camera: {0} of {1} have it.</source>
        <translation>Vous l’ajoutez aux photos de cet appareil : {0} sur {1}.</translation>
    </message>
    <message>
        <source>It is on {0} of the {1} tagged photos that look most like this.</source>
        <translation>Il figure sur {0} des {1} photos indexées les plus semblables.</translation>
    </message>
    <message>
        <source>You add it often: {0} of your {1} tagged photos have it.</source>
        <translation>Vous l’ajoutez souvent : {0} de vos {1} photos indexées.</translation>
    </message>
    <message>
        <source>You add it together with “{2}”: {0} of {1} such photos have it.</source>
        <translation>Vous l’ajoutez avec « {2} » : {0} de ces photos sur {1}.</translation>
    </message>
    <message>
        <source>It is on the tagged photo that looks most like this.</source>
        <translation>Il figure sur la photo indexée la plus semblable.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from the same outing.</source>
        <translation>Il figure sur {0} des {1} photos indexées de la même sortie.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from those days.</source>
        <translation>Il figure sur {0} des {1} photos indexées de ces jours-là.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from those weeks.</source>
        <translation>Il figure sur {0} des {1} photos indexées de ces semaines-là.</translation>
    </message>
    <message>
        <source>The face is like the ones that you have given this name.</source>
        <translation>Le visage ressemble à ceux auxquels vous avez donné ce nom.</translation>
    </message>
    <message>
        <source>Your photos with this keyword are from {0}, and this one fits in.</source>
        <translation>Vos photos ayant ce mot-clé datent du {0}, et celle-ci s’y inscrit.</translation>
    </message>
    <message>
        <source>Your photos with this keyword are from {0} to {1}, and this one fits in.</source>
        <translation>Vos photos ayant ce mot-clé vont du {0} au {1}, et celle-ci s’y inscrit.</translation>
    </message>
    <message>
        <source>The photo was taken in {}.</source>
        <translation>Lieu de prise de vue : {}.</translation>
    </message>
    <message>
        <source>It was taken {} from a photo that has this keyword.</source>
        <translation>Elle a été prise à {} d’une photo ayant ce mot-clé.</translation>
    </message>
    <message>
        <source>Its position is that of a photo taken minutes before or after it.</source>
        <translation>Sa position est celle d’une photo prise quelques minutes avant ou après.</translation>
    </message>
    <message>
        <source>It fits the way in which you have tagged other photos.</source>
        <translation>Cela correspond à votre façon d’indexer d’autres photos.</translation>
    </message>
    <message>
        <source>The picture is like the photos below, which you gave this keyword.</source>
        <translation>L’image ressemble aux photos ci-dessous, auxquelles vous avez donné ce mot-clé.</translation>
    </message>
    <message>
        <source>The model recognised this by itself, from the picture alone.</source>
        <translation>Le modèle l’a reconnu seul, d’après l’image uniquement.</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Set the place</source>
        <translation>Définir le lieu</translation>
    </message>
    <message>
        <source>Select the photos to share.</source>
        <translation>Sélectionnez les photos à partager.</translation>
    </message>
</context>
<context>
    <name>_Photos</name>
    <message>
        <source>Photo {}</source>
        <translation>Photo {}</translation>
    </message>
</context>
<context>
    <name>app</name>
    <message>
        <source>The library in {} is damaged or missing. What is left of it is kept.</source>
        <translation>La bibliothèque dans {} est endommagée ou manquante. Ce qu’il en reste est conservé.</translation>
    </message>
    <message>
        <source>The newest backup is {}.</source>
        <translation>La sauvegarde la plus récente est {}.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Start an Empty Library</source>
        <translation>Créer une bibliothèque vide</translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation>Restaurer la bibliothèque</translation>
    </message>
    <message>
        <source>Something went wrong: {}

Your edits so far are saved. The details are in {}.</source>
        <translation>Une erreur s’est produite : {}

Vos modifications sont enregistrées. Les détails sont dans {}.</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>Show fewer</source>
        <translation>Afficher moins</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln de plus</numerusform>
            <numerusform>%Ln de plus</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>map</name>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>{} and more</source>
        <translation>{} et plus</translation>
    </message>
</context>
</TS>