<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>About</name>
    <message>
        <source>Tagloom {} suggests keywords for photos, and learns your own.

The icons are Lucide's, the place names GeoNames', and the map is Natural Earth's.</source>
        <translation>Tagloom {} sugiere palabras clave para las fotos y aprende las suyas.

Los iconos son de Lucide, los topónimos de GeoNames y el mapa de Natural Earth.</translation>
    </message>
</context>
<context>
    <name>Albums</name>
    <message>
        <source>New Album</source>
        <translation>Nuevo álbum</translation>
    </message>
    <message>
        <source>Add to an Album</source>
        <translation>Añadir a un álbum</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Added to “{}”.</source>
        <translation>Se añadió a «{}».</translation>
    </message>
    <message>
        <source>Taken out of “{}”.</source>
        <translation>Se quitó de «{}».</translation>
    </message>
    <message>
        <source>Change Album</source>
        <translation>Cambiar álbum</translation>
    </message>
    <message>
        <source>New Album…</source>
        <translation>Nuevo álbum…</translation>
    </message>
</context>
<context>
    <name>BulkDialog</name>
    <message>
        <source>Accept in Bulk</source>
        <translation>Aceptar en lote</translation>
    </message>
    <message>
        <source>Confidence needed</source>
        <translation>Confianza necesaria</translation>
    </message>
    <message>
        <source>Put them under</source>
        <translation>Colocarlas bajo</translation>
    </message>
    <message>
        <source>Parent keyword</source>
        <translation>Palabra clave superior</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>Palabra clave</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Keywords to accept</source>
        <translation>Palabras clave que aceptar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Desmarcar todas</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln photo(s), accept suggestions from</source>
        <translation>
            <numerusform>Para %Ln foto, aceptar sugerencias desde</numerusform>
            <numerusform>Para %Ln fotos, aceptar sugerencias desde</numerusform>
        </translation>
    </message>
    <message>
        <source>These keywords are marked as the machine's. They never teach it, and Keywords › Remove Bulk Keywords takes them all off again.</source>
        <translation>Estas palabras clave se marcan como automáticas. Tagloom no aprende de ellas, y «Palabras clave › Quitar palabras clave automáticas» las quita todas.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>new word</source>
        <translation>palabra nueva</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keyword(s)</source>
        <translation>
            <numerusform>%Ln palabra clave</numerusform>
            <numerusform>%Ln palabras clave</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln archivo</numerusform>
            <numerusform>%Ln archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>{} for {}</source>
        <translation>{} para {}</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>The arrows move the map, and + and − zoom it.</source>
        <translation>Las flechas mueven el mapa, y + y − cambian el zoom.</translation>
    </message>
</context>
<context>
    <name>CaptionBox</name>
    <message>
        <source>Caption</source>
        <translation>Pie de foto</translation>
    </message>
    <message>
        <source>Add a caption</source>
        <translation>Añadir un pie de foto</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>cannot be read: {}</source>
        <translation>no se puede leer: {}</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>falta el archivo</translation>
    </message>
    <message>
        <source>the file is offline</source>
        <translation>el archivo está sin conexión</translation>
    </message>
    <message>
        <source>the file is read-only</source>
        <translation>el archivo es de solo lectura</translation>
    </message>
    <message>
        <source>the file is empty; restore it from a backup</source>
        <translation>el archivo está vacío; restáurelo de una copia de seguridad</translation>
    </message>
    <message>
        <source>the file is cut short; restore it from a backup</source>
        <translation>el archivo está incompleto; restáurelo de una copia de seguridad</translation>
    </message>
    <message>
        <source>damaged or cut short; restore it from a backup</source>
        <translation>dañado o incompleto; restáurelo de una copia de seguridad</translation>
    </message>
    <message>
        <source>damaged or cut short: none of its frames can be decoded</source>
        <translation>dañado o incompleto: no se puede decodificar ningún fotograma</translation>
    </message>
    <message>
        <source>damaged or cut short: {}</source>
        <translation>dañado o incompleto: {}</translation>
    </message>
    <message>
        <source>damaged, or not in a photo format that Tagloom reads</source>
        <translation>dañado, o en un formato de foto que Tagloom no lee</translation>
    </message>
    <message>
        <source>damaged, or not in a video format that Tagloom reads</source>
        <translation>dañado, o en un formato de vídeo que Tagloom no lee</translation>
    </message>
    <message>
        <source>damaged, or a RAW format that LibRaw lacks: {}</source>
        <translation>dañado, o en un formato RAW que LibRaw no conoce: {}</translation>
    </message>
    <message>
        <source>its video codec is not one that Tagloom reads</source>
        <translation>Tagloom no lee su códec de vídeo</translation>
    </message>
    <message>
        <source>it has no picture, only sound or data</source>
        <translation>no tiene imagen, solo sonido o datos</translation>
    </message>
    <message>
        <source>too large for the memory that is free</source>
        <translation>demasiado grande para la memoria libre</translation>
    </message>
    <message>
        <source>{} x {} pixels is over the limit of {} megapixels</source>
        <translation>{} × {} píxeles superan el límite de {} megapíxeles</translation>
    </message>
    <message>
        <source>it is only in the cloud; fetch it first</source>
        <translation>solo está en la nube; descárguelo primero</translation>
    </message>
    <message>
        <source>it cannot be fetched: {}</source>
        <translation>no se puede descargar: {}</translation>
    </message>
    <message>
        <source>not a photo format that Tagloom reads</source>
        <translation>no es un formato de foto que Tagloom lea</translation>
    </message>
    <message>
        <source>the folder cannot be read: {}</source>
        <translation>no se puede leer la carpeta: {}</translation>
    </message>
    <message>
        <source>the folder is missing or empty; its photos are kept as offline until it is back</source>
        <translation>la carpeta falta o está vacía; sus fotos quedan sin conexión hasta que vuelva</translation>
    </message>
    <message>
        <source>it vanished during the scan; scan again when it is back</source>
        <translation>desapareció durante la lectura; actualice cuando vuelva</translation>
    </message>
    <message>
        <source>{} belongs to another program; export the photos from that</source>
        <translation>{} pertenece a otro programa; exporte las fotos desde él</translation>
    </message>
    <message>
        <source>the sidecar {} cannot be used: {}. It was left untouched; repair it or move it away.</source>
        <translation>no se puede usar el archivo sidecar {}: {}. No se ha modificado; repárelo o muévalo.</translation>
    </message>
    <message>
        <source>the sidecar {} cannot be used: {}.</source>
        <translation>no se puede usar el archivo sidecar {}: {}.</translation>
    </message>
    <message>
        <source>it is not valid XML ({})</source>
        <translation>no es XML válido ({})</translation>
    </message>
    <message>
        <source>it is not XMP</source>
        <translation>no es XMP</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>está incompleto</translation>
    </message>
    <message>
        <source>{} cannot be written: {}. The keywords stay pending; export again when that is put right.</source>
        <translation>No se puede escribir {}: {}. Las palabras clave quedan pendientes; vuelva a exportar cuando se resuelva.</translation>
    </message>
    <message>
        <source>the photo is offline. Its keywords stay pending until it is back.</source>
        <translation>la foto está sin conexión. Sus palabras clave quedan pendientes hasta que vuelva.</translation>
    </message>
    <message>
        <source>the file holds another picture by now. Scan again.</source>
        <translation>el archivo contiene ahora otra imagen. Actualice.</translation>
    </message>
    <message>
        <source>nothing was written into the photo: {}</source>
        <translation>no se escribió nada en la foto: {}</translation>
    </message>
    <message>
        <source>it is a motion photo, whose clip ExifTool would move</source>
        <translation>es una foto en movimiento, cuyo clip desplazaría ExifTool</translation>
    </message>
    <message>
        <source>Writing into photos needs ExifTool, which is missing. {}.</source>
        <translation>Para escribir en las fotos hace falta ExifTool, que no está instalado. {}.</translation>
    </message>
    <message>
        <source>{} cannot be written: {}.</source>
        <translation>No se puede escribir {}: {}.</translation>
    </message>
    <message>
        <source>{} cannot be read: {}.</source>
        <translation>No se puede leer {}: {}.</translation>
    </message>
    <message>
        <source>{} is there already, and is never replaced. Choose another name.</source>
        <translation>{} ya existe y nunca se reemplaza. Elija otro nombre.</translation>
    </message>
    <message>
        <source>{} is a file. Share to a folder, or to a new .zip file.</source>
        <translation>{} es un archivo. Comparta en una carpeta o en un archivo .zip nuevo.</translation>
    </message>
    <message>
        <source>{} is named like a photo or a sidecar. Choose another name.</source>
        <translation>{} tiene nombre de foto o de archivo sidecar. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Tagloom cannot take the metadata out of a video in {}</source>
        <translation>Tagloom no puede quitar los metadatos de un vídeo en formato {}</translation>
    </message>
    <message>
        <source>its streams cannot be copied: {}</source>
        <translation>no se pueden copiar sus pistas: {}</translation>
    </message>
    <message>
        <source>{} was to be kept, but has since gone or been rejected. Nothing changed.</source>
        <translation>{} iba a conservarse, pero ya no está o se ha rechazado. No se cambió nada.</translation>
    </message>
    <message>
        <source>The model could not be downloaded: {}. Check the connection and try again, or {}.</source>
        <translation>No se pudo descargar el modelo: {}. Compruebe la conexión y reinténtelo, o bien: {}.</translation>
    </message>
    <message>
        <source>{} could not be downloaded: {}. Check the connection and try again, or {}.</source>
        <translation>{} no se pudo descargar: {}. Compruebe la conexión y reinténtelo, o bien: {}.</translation>
    </message>
    <message>
        <source>The face model</source>
        <translation>El modelo de caras</translation>
    </message>
    <message>
        <source>The model for text in pictures</source>
        <translation>El modelo para el texto en las imágenes</translation>
    </message>
    <message>
        <source>{} is not a backup that can be restored: {}.</source>
        <translation>{} no es una copia de seguridad que se pueda restaurar: {}.</translation>
    </message>
    <message>
        <source>{} is not a date. Write 2019-07-14 10:30, or 2019-07-14, 2019-07 or 2019 alone.</source>
        <translation>{} no es una fecha. Escriba 2019-07-14 10:30, o solo 2019-07-14, 2019-07 o 2019.</translation>
    </message>
    <message>
        <source>In {} the day and the month can swap. Put the year first.</source>
        <translation>En {} se pueden confundir el día y el mes. Ponga primero el año.</translation>
    </message>
    <message>
        <source>A date lies between the years {} and {}.</source>
        <translation>La fecha debe estar entre los años {} y {}.</translation>
    </message>
    <message>
        <source>{} lies in the future.</source>
        <translation>{} está en el futuro.</translation>
    </message>
    <message>
        <source>{} is not a duration. Write +1h30m or -2d, with y, mo, w, d, h, m and s.</source>
        <translation>{} no es una duración. Escriba +1h30m o -2d, con y, mo, w, d, h, m y s.</translation>
    </message>
    <message>
        <source>{} is not a position. Write it as 60.39,5.32, latitude first.</source>
        <translation>{} no es una posición. Escriba 60.39,5.32, con la latitud primero.</translation>
    </message>
    <message>
        <source>{} is not a time zone. Write it as Europe/Oslo or +02:00.</source>
        <translation>{} no es una zona horaria. Escriba Europe/Oslo o +02:00.</translation>
    </message>
    <message>
        <source>{} is ambiguous. Choose one of: {}{}.</source>
        <translation>{} es ambiguo. Elija entre: {}{}.</translation>
    </message>
    <message>
        <source>The gazetteer has no town, region or country called {}. Name a town near it, or give the position.</source>
        <translation>No se conoce ninguna localidad, región o país con el nombre {}. Indique una localidad cercana o la posición.</translation>
    </message>
    <message>
        <source>{} is not a GPX file, or is damaged: {}.</source>
        <translation>{} no es un archivo GPX o está dañado: {}.</translation>
    </message>
    <message>
        <source>{} has no times, so it cannot tell where a photo was taken.</source>
        <translation>{} no contiene horas, así que no indica dónde se tomó una foto.</translation>
    </message>
    <message>
        <source>A keyword cannot be empty.</source>
        <translation>Una palabra clave no puede estar vacía.</translation>
    </message>
    <message>
        <source>{} cannot be moved under itself.</source>
        <translation>{} no se puede mover bajo sí misma.</translation>
    </message>
    <message>
        <source>{} is not a built-in word.</source>
        <translation>{} no es una palabra integrada.</translation>
    </message>
    <message>
        <source>{} holds keywords of your own. Choose a new parent, such as Auto.</source>
        <translation>{} contiene palabras clave suyas. Elija una nueva palabra superior, como Auto.</translation>
    </message>
    <message>
        <source>After {}: write one of {}</source>
        <translation>Después de {}: escriba uno de estos valores: {}</translation>
    </message>
    <message>
        <source>After {}: write a number, as {}</source>
        <translation>Después de {}: escriba un número, como {}</translation>
    </message>
    <message>
        <source>Write a date as {}</source>
        <translation>Escriba la fecha como {}</translation>
    </message>
    <message>
        <source>Write a rating as 3, &gt;=3 or 2..4</source>
        <translation>Escriba la clasificación como 3, &gt;=3 o 2..4</translation>
    </message>
    <message>
        <source>{} is not a field. Put it in quotes, or use one of {}</source>
        <translation>{} no es un campo. Póngalo entre comillas o use uno de estos: {}</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Sistema de archivos de solo lectura</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>No queda espacio en el dispositivo</translation>
    </message>
</context>
<context>
    <name>ChangeWording</name>
    <message>
        <source>title</source>
        <translation>título</translation>
    </message>
    <message>
        <source>caption</source>
        <translation>pie de foto</translation>
    </message>
    <message>
        <source>alt text</source>
        <translation>texto alternativo</translation>
    </message>
    <message>
        <source>creator</source>
        <translation>autor</translation>
    </message>
    <message>
        <source>copyright</source>
        <translation>copyright</translation>
    </message>
    <message>
        <source>rating</source>
        <translation>clasificación</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazada</translation>
    </message>
    <message>
        <source>label</source>
        <translation>etiqueta</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>rotación</translation>
    </message>
    <message>
        <source>date</source>
        <translation>fecha</translation>
    </message>
    <message>
        <source>position</source>
        <translation>posición</translation>
    </message>
    <message>
        <source>place names</source>
        <translation>nombres de lugares</translation>
    </message>
    <message>
        <source>removed: {}</source>
        <translation>se quita: {}</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
    <message>
        <source>Show Where</source>
        <translation>Mostrar dónde</translation>
    </message>
    <message>
        <source>Yes, it is</source>
        <translation>Sí, lo es</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Foto anterior</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Foto siguiente</translation>
    </message>
    <message>
        <source>Back to the Page</source>
        <translation>Volver a la página</translation>
    </message>
    <message>
        <source>Enlarged photo</source>
        <translation>Foto ampliada</translation>
    </message>
</context>
<context>
    <name>CloudBanner</name>
    <message>
        <source>Fetch…</source>
        <translation>Descargar…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are only in the cloud.</source>
        <translation>
            <numerusform>%Ln foto solo está en la nube.</numerusform>
            <numerusform>%Ln fotos solo están en la nube.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{} (%Ln photo(s))</source>
        <translation>
            <numerusform>{} (%Ln foto)</numerusform>
            <numerusform>{} (%Ln fotos)</numerusform>
        </translation>
    </message>
    <message>
        <source>Another Folder…</source>
        <translation>Otra carpeta…</translation>
    </message>
    <message>
        <source>Fetch from the Cloud</source>
        <translation>Descargar de la nube</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>X rejects the framed photo, and 1 to 5 rate it.</source>
        <translation>X rechaza la foto enmarcada, y 1 a 5 la clasifican.</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Foto anterior</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Foto siguiente</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>Ampliar o reducir</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} de {}</translation>
    </message>
</context>
<context>
    <name>CompletingBox</name>
    <message>
        <source>Completions</source>
        <translation>Opciones de autocompletado</translation>
    </message>
</context>
<context>
    <name>Culling</name>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Clasificar</translation>
    </message>
    <message>
        <source>Take the Rejection Back</source>
        <translation>Anular el rechazo</translation>
    </message>
    <message>
        <source>Change Label</source>
        <translation>Cambiar etiqueta</translation>
    </message>
</context>
<context>
    <name>DescribePanel</name>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>2019-07-14 10:30, or a year alone</source>
        <translation>2019-07-14 10:30, o solo el año</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Latitude, longitude</source>
        <translation>Latitud, longitud</translation>
    </message>
    <message>
        <source>Apply Template</source>
        <translation>Aplicar plantilla</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Pie de foto</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line</source>
        <translation>Mayús+Intro: línea nueva</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>Texto alternativo</translation>
    </message>
    <message>
        <source>For those who cannot see the picture</source>
        <translation>Para quien no puede ver la imagen</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>Shift…</source>
        <translation>Desplazar…</translation>
    </message>
    <message>
        <source>Shift the dates</source>
        <translation>Desplazar las fechas</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Edit the template</source>
        <translation>Editar la plantilla</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) selected</source>
        <translation>
            <numerusform>%Ln foto seleccionada</numerusform>
            <numerusform>%Ln fotos seleccionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>Describir</translation>
    </message>
    <message>
        <source>Set Date</source>
        <translation>Fijar fecha</translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Fijar posición</translation>
    </message>
</context>
<context>
    <name>DetailNames</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Pie de foto</translation>
    </message>
    <message>
        <source>Alt text</source>
        <translation>Texto alternativo</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Colour label</source>
        <translation>Etiqueta de color</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
</context>
<context>
    <name>DuplicatesPage</name>
    <message>
        <source>Resolve All…</source>
        <translation>Resolver todos…</translation>
    </message>
    <message>
        <source>Earlier sets</source>
        <translation>Grupos anteriores</translation>
    </message>
    <message>
        <source>More sets</source>
        <translation>Más grupos</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicados</translation>
    </message>
    <message>
        <source>Looking for copies…</source>
        <translation>Buscando copias…</translation>
    </message>
    <message>
        <source>Sets of duplicates</source>
        <translation>Grupos de duplicados</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln set(s)</source>
        <translation>
            <numerusform>%Ln grupo</numerusform>
            <numerusform>%Ln grupos</numerusform>
        </translation>
    </message>
    <message>
        <source>More may be found while the photos are analysed.</source>
        <translation>Pueden aparecer más durante el análisis.</translation>
    </message>
    <message>
        <source>Click a file to keep it. The others are rejected, and not deleted.</source>
        <translation>Haga clic en el archivo que desea conservar. Los demás se rechazan, no se eliminan.</translation>
    </message>
    <message>
        <source>No duplicates</source>
        <translation>No hay duplicados</translation>
    </message>
    <message>
        <source>No photo is here more than once.</source>
        <translation>Ninguna foto está repetida.</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservada</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Keep Too</source>
        <translation>Conservar también</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Resuelto</translation>
    </message>
    <message numerus="yes">
        <source>Reject %Ln file(s)? The files that are kept get their keywords, ratings and facts. No file is deleted, and this can be undone.</source>
        <translation>
            <numerusform>¿Rechazar %Ln archivo? Los archivos conservados reciben sus palabras clave, clasificaciones y datos. No se elimina ningún archivo, y se puede deshacer.</numerusform>
            <numerusform>¿Rechazar %Ln archivos? Los archivos conservados reciben sus palabras clave, clasificaciones y datos. No se elimina ningún archivo, y se puede deshacer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Resolve Duplicates</source>
        <translation>Resolver duplicados</translation>
    </message>
    <message>
        <source>Rejected file</source>
        <translation>Archivo rechazado</translation>
    </message>
    <message>
        <source>The keeper has</source>
        <translation>Valor conservado</translation>
    </message>
    <message>
        <source>It did not get</source>
        <translation>Valor no recibido</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>Where the files disagree, the keeper's own value stands.</source>
        <translation>Si los archivos difieren, prevalece el valor del conservado.</translation>
    </message>
</context>
<context>
    <name>ExploreHint</name>
    <message>
        <source>Tagloom has begun to recognise what is in your photos.</source>
        <translation>Tagloom ha empezado a reconocer lo que hay en sus fotos.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>ExplorePage</name>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>What the photos show</source>
        <translation>Lo que muestran las fotos</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>What Tagloom has found in your photos</source>
        <translation>Lo que Tagloom ha encontrado en sus fotos</translation>
    </message>
    <message>
        <source>Add a folder, and its people, places and subjects appear here.</source>
        <translation>Añada una carpeta y aquí aparecerán sus personas, lugares y temas.</translation>
    </message>
    <message>
        <source>Nothing found yet</source>
        <translation>Aún no se ha encontrado nada</translation>
    </message>
    <message>
        <source>More appears here as the photos are analysed.</source>
        <translation>Aquí aparecerá más a medida que se analicen las fotos.</translation>
    </message>
    <message>
        <source>To see what is in the pictures, download the model from the Model menu.</source>
        <translation>Para ver qué hay en las imágenes, descargue el modelo desde el menú Modelo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln foto</numerusform>
            <numerusform>%Ln fotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln</source>
        <translation>
            <numerusform>Revisar %Ln</numerusform>
            <numerusform>Revisar %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportActions</name>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texto (*.txt)</translation>
    </message>
    <message>
        <source>Export the Shown Photos' Keywords</source>
        <translation>Exportar las palabras clave de las fotos mostradas</translation>
    </message>
    <message>
        <source>Back Up the Library</source>
        <translation>Hacer copia de seguridad de la biblioteca</translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation>Restaurar la biblioteca</translation>
    </message>
    <message>
        <source>Replace the library with {}? What it holds now is kept in {}.</source>
        <translation>¿Reemplazar la biblioteca por {}? Su contenido actual se conserva en {}.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Wrote {}.</source>
        <translation>Se escribió {}.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>The program that will read the keywords</source>
        <translation>El programa que leerá las palabras clave</translation>
    </message>
    <message>
        <source>All that is not exported yet</source>
        <translation>Todo lo que falta por exportar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected photo(s)</source>
        <translation>
            <numerusform>%Ln foto seleccionada</numerusform>
            <numerusform>%Ln fotos seleccionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>All photos</source>
        <translation>Todas las fotos</translation>
    </message>
    <message>
        <source>Which photos</source>
        <translation>Qué fotos</translation>
    </message>
    <message>
        <source>Also write into the photos themselves</source>
        <translation>Escribir también en las propias fotos</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>for</source>
        <translation>para</translation>
    </message>
    <message>
        <source>Comparing with the files…</source>
        <translation>Comparando con los archivos…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sidecar(s) to write.</source>
        <translation>
            <numerusform>%Ln archivo sidecar por escribir.</numerusform>
            <numerusform>%Ln archivos sidecar por escribir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) to write into.</source>
        <translation>
            <numerusform>Se escribirá en %Ln foto.</numerusform>
            <numerusform>Se escribirá en %Ln fotos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your photos are not changed.</source>
        <translation>Sus fotos no se modifican.</translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation>Todo está al día.</translation>
    </message>
    <message>
        <source>This program sees a JPEG's keywords only if they are written into it.</source>
        <translation>Este programa solo ve las palabras clave de un JPEG si se escriben en él.</translation>
    </message>
    <message>
        <source>This changes your JPEG, HEIC, TIFF, PNG and DNG files. ExifTool writes a copy of each, and the copy replaces the photo only if its picture is unchanged. Other RAW files and videos are never touched. Your backup program will see the photos as changed.</source>
        <translation>Esto modifica sus archivos JPEG, HEIC, TIFF, PNG y DNG. ExifTool escribe una copia de cada uno, que solo reemplaza la foto si la imagen no ha cambiado. Los demás archivos RAW y los vídeos nunca se tocan. Su programa de copias de seguridad verá las fotos como modificadas.</translation>
    </message>
    <message>
        <source>Write into the Photos?</source>
        <translation>¿Escribir en las fotos?</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escribir</translation>
    </message>
    <message>
        <source>Exporting… Closing this stops after the present file.</source>
        <translation>Exportando… Si cierra, se detendrá tras el archivo actual.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln file(s).</source>
        <translation>
            <numerusform>Se escribió %Ln archivo.</numerusform>
            <numerusform>Se escribieron %Ln archivos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed, and can be exported later.</source>
        <translation>
            <numerusform>%Ln falló y se puede exportar más tarde.</numerusform>
            <numerusform>%Ln fallaron y se pueden exportar más tarde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>New file:</source>
        <translation>Archivo nuevo:</translation>
    </message>
</context>
<context>
    <name>FaceForm</name>
    <message>
        <source>Drag the box or its corners. Alt+arrows move it, and with Shift resize it.</source>
        <translation>Arrastre el recuadro o sus esquinas. Alt+flechas lo mueven y, con Mayús, cambian su tamaño.</translation>
    </message>
    <message>
        <source>Keep (Enter)</source>
        <translation>Guardar (Intro)</translation>
    </message>
    <message>
        <source>Delete the box (Alt+Del)</source>
        <translation>Eliminar el recuadro (Alt+Supr)</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Cancelar (Esc)</translation>
    </message>
</context>
<context>
    <name>FaceLabels</name>
    <message>
        <source>Change the name {}</source>
        <translation>Cambiar el nombre {}</translation>
    </message>
    <message>
        <source>{}?</source>
        <translation>¿{}?</translation>
    </message>
    <message>
        <source>Is this {}?</source>
        <translation>¿Es {}?</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Añadir nombre</translation>
    </message>
    <message>
        <source>Name this face</source>
        <translation>Poner nombre a esta cara</translation>
    </message>
</context>
<context>
    <name>FacesView</name>
    <message>
        <source>Show Photos</source>
        <translation>Mostrar fotos</translation>
    </message>
    <message>
        <source>Back to all people</source>
        <translation>Volver a todas las personas</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Caras</translation>
    </message>
    <message>
        <source>Split Off</source>
        <translation>Separar</translation>
    </message>
    <message>
        <source>Not This Person</source>
        <translation>No es esta persona</translation>
    </message>
    <message>
        <source>Unnamed group</source>
        <translation>Grupo sin nombre</translation>
    </message>
    <message>
        <source>Select the faces that do not belong. A double click opens a photo.</source>
        <translation>Seleccione las caras que no correspondan. Un doble clic abre la foto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln foto</numerusform>
            <numerusform>%Ln fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>Is this {}?</source>
        <translation>¿Es {}?</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confirmada</translation>
    </message>
    <message>
        <source>Face {}</source>
        <translation>Cara {}</translation>
    </message>
    <message>
        <source>Name Selected…</source>
        <translation>Nombrar selección…</translation>
    </message>
    <message>
        <source>Name All…</source>
        <translation>Nombrar todas…</translation>
    </message>
    <message numerus="yes">
        <source>Confirm %Ln</source>
        <translation>
            <numerusform>Confirmar %Ln</numerusform>
            <numerusform>Confirmar %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Who is this?</source>
        <translation>¿Quién es?</translation>
    </message>
</context>
<context>
    <name>FactSheet</name>
    <message>
        <source>From the file's name</source>
        <translation>Según el nombre del archivo</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>Sin fecha</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Clear: {}</source>
        <translation>Borrar: {}</translation>
    </message>
    <message>
        <source>Differs among the photos</source>
        <translation>Varía según la foto</translation>
    </message>
</context>
<context>
    <name>Filmstrip</name>
    <message>
        <source>Filmstrip</source>
        <translation>Tira de diapositivas</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Show only the photos that have no keywords</source>
        <translation>Mostrar solo las fotos sin palabras clave</translation>
    </message>
    <message>
        <source>Untagged</source>
        <translation>Sin palabras clave</translation>
    </message>
    <message>
        <source>Any camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Any rating</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>{} or more</source>
        <translation>{} o más</translation>
    </message>
    <message>
        <source>No stars</source>
        <translation>Sin estrellas</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazadas</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Vídeos</translation>
    </message>
    <message>
        <source>RAW files</source>
        <translation>Archivos RAW</translation>
    </message>
    <message>
        <source>Screenshots</source>
        <translation>Capturas</translation>
    </message>
    <message>
        <source>Panoramas</source>
        <translation>Panorámicas</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>B/N</translation>
    </message>
    <message>
        <source>Blurry</source>
        <translation>Borrosas</translation>
    </message>
</context>
<context>
    <name>FolderActions</name>
    <message>
        <source>Add a Folder</source>
        <translation>Añadir una carpeta</translation>
    </message>
    <message>
        <source>Take {} out of the library? No file is deleted, and its keywords are there again if you add it later.</source>
        <translation>¿Quitar {} de la biblioteca? No se elimina ningún archivo, y sus palabras clave volverán si la añade de nuevo.</translation>
    </message>
    <message>
        <source>Remove Folder</source>
        <translation>Quitar carpeta</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Where Is It Now?</source>
        <translation>¿Dónde está ahora?</translation>
    </message>
</context>
<context>
    <name>FolderWatch</name>
    <message numerus="yes">
        <source>Found %Ln photo(s).</source>
        <translation>
            <numerusform>Se encontró %Ln foto.</numerusform>
            <numerusform>Se encontraron %Ln fotos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed over %Ln other file(s)</source>
        <translation>
            <numerusform>Se omitió %Ln archivo más</numerusform>
            <numerusform>Se omitieron %Ln archivos más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Something was set aside for %Ln photo(s), and needs a look.</source>
        <translation>
            <numerusform>Se apartaron datos de %Ln foto; conviene examinarlos.</numerusform>
            <numerusform>Se apartaron datos de %Ln fotos; conviene examinarlos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
</context>
<context>
    <name>GroupGrid</name>
    <message>
        <source>People and unnamed groups</source>
        <translation>Personas y grupos sin nombre</translation>
    </message>
</context>
<context>
    <name>GroupsView</name>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombrar</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Combinar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Forget All Faces…</source>
        <translation>Olvidar todas las caras…</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Show All Faces</source>
        <translation>Mostrar todas las caras</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Con nombre</translation>
    </message>
    <message>
        <source>Not named yet</source>
        <translation>Aún sin nombre</translation>
    </message>
    <message>
        <source>Seen once</source>
        <translation>Vistas una vez</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ocultas</translation>
    </message>
    <message>
        <source>Type a name under a face. Drag to merge, and double-click to correct.</source>
        <translation>Escriba un nombre bajo una cara. Arrastre para combinar; doble clic para corregir.</translation>
    </message>
    <message>
        <source>Still looking for faces. You can type names meanwhile.</source>
        <translation>Aún se buscan caras. Ya puede escribir nombres.</translation>
    </message>
    <message>
        <source>Looking for faces…</source>
        <translation>Buscando caras…</translation>
    </message>
    <message>
        <source>No faces found</source>
        <translation>No se encontraron caras</translation>
    </message>
    <message>
        <source>{}?</source>
        <translation>¿{}?</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>Añadir nombre</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln foto</numerusform>
            <numerusform>%Ln fotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln</source>
        <translation>
            <numerusform>Revisar %Ln</numerusform>
            <numerusform>Revisar %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Show Again</source>
        <translation>Volver a mostrar</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Narrow what is shown</source>
        <translation>Limitar lo que se muestra</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln foto</numerusform>
            <numerusform>%Ln fotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln suggested</source>
        <translation>
            <numerusform>%Ln sugerida</numerusform>
            <numerusform>%Ln sugeridas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stack(s)</source>
        <translation>
            <numerusform>%Ln pila</numerusform>
            <numerusform>%Ln pilas</numerusform>
        </translation>
    </message>
    <message>
        <source>the closest</source>
        <translation>las más parecidas</translation>
    </message>
    <message numerus="yes">
        <source>Review %Ln suggestion(s)</source>
        <translation>
            <numerusform>Revisar %Ln sugerencia</numerusform>
            <numerusform>Revisar %Ln sugerencias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>An undo takes back only what nobody has changed since.</source>
        <translation>Solo se deshace lo que nadie ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>Undo This Edit</source>
        <translation>Deshacer este cambio</translation>
    </message>
    <message>
        <source>Nothing has been edited yet.</source>
        <translation>Aún no se ha cambiado nada.</translation>
    </message>
    <message>
        <source>Undone: {}</source>
        <translation>Deshecho: {}</translation>
    </message>
    <message>
        <source>Redo This Edit</source>
        <translation>Rehacer este cambio</translation>
    </message>
    <message>
        <source>Change from the History</source>
        <translation>Cambio desde el historial</translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln photo(s).</source>
        <translation>
            <numerusform>Se cambió %Ln foto.</numerusform>
            <numerusform>Se cambiaron %Ln fotos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln value(s) that someone has changed since.</source>
        <translation>
            <numerusform>Se mantuvo %Ln valor cambiado después.</numerusform>
            <numerusform>Se mantuvieron %Ln valores cambiados después.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryWording</name>
    <message>
        <source>Added {0}</source>
        <translation>Se añadió {0}</translation>
    </message>
    <message>
        <source>Accepted {0} in bulk</source>
        <translation>Se aceptó {0} en lote</translation>
    </message>
    <message>
        <source>Removed {0}</source>
        <translation>Se quitó {0}</translation>
    </message>
    <message>
        <source>Rejected {0}</source>
        <translation>Se rechazó {0}</translation>
    </message>
    <message>
        <source>Took back the rejection of {0}</source>
        <translation>Se anuló el rechazo de {0}</translation>
    </message>
    <message>
        <source>Created the keyword {0}</source>
        <translation>Se creó la palabra clave {0}</translation>
    </message>
    <message>
        <source>Changed the keyword {0}</source>
        <translation>Se cambió la palabra clave {0}</translation>
    </message>
    <message>
        <source>Renamed {0} to {1}</source>
        <translation>Se renombró {0} a {1}</translation>
    </message>
    <message>
        <source>Merged {0} into {1}</source>
        <translation>Se combinó {0} con {1}</translation>
    </message>
    <message>
        <source>Deleted the keyword {0}</source>
        <translation>Se eliminó la palabra clave {0}</translation>
    </message>
    <message>
        <source>{0}: set to {1}</source>
        <translation>{0}: se fijó en {1}</translation>
    </message>
    <message>
        <source>{0}: changed</source>
        <translation>{0}: se cambió</translation>
    </message>
    <message>
        <source>{0}: cleared</source>
        <translation>{0}: se borró</translation>
    </message>
    <message>
        <source>Turned the picture</source>
        <translation>Se rotó la imagen</translation>
    </message>
    <message>
        <source>Named the face of {0}</source>
        <translation>Se nombró la cara de {0}</translation>
    </message>
    <message>
        <source>Said that a face is not {0}</source>
        <translation>Se indicó que una cara no es {0}</translation>
    </message>
    <message>
        <source>Split faces off their group</source>
        <translation>Se separaron caras de su grupo</translation>
    </message>
    <message>
        <source>Moved the box of a face</source>
        <translation>Se movió el recuadro de una cara</translation>
    </message>
    <message>
        <source>Deleted the box of a face</source>
        <translation>Se eliminó el recuadro de una cara</translation>
    </message>
    <message>
        <source>Merged groups of faces</source>
        <translation>Se combinaron grupos de caras</translation>
    </message>
    <message>
        <source>Hid a group of faces</source>
        <translation>Se ocultó un grupo de caras</translation>
    </message>
    <message>
        <source>Showed a group of faces again</source>
        <translation>Se volvió a mostrar un grupo de caras</translation>
    </message>
    <message>
        <source>Dismissed missing photos</source>
        <translation>Se descartaron fotos que faltan</translation>
    </message>
    <message>
        <source>Resolved duplicates</source>
        <translation>Se resolvieron duplicados</translation>
    </message>
    <message>
        <source>Imported {0}</source>
        <translation>Se importó {0}</translation>
    </message>
    <message>
        <source>Edited the library</source>
        <translation>Se modificó la biblioteca</translation>
    </message>
</context>
<context>
    <name>ImportActions</name>
    <message>
        <source>Catalogues (*.lrcat digikam4.db);;All files (*)</source>
        <translation>Catálogos (*.lrcat digikam4.db);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import from Lightroom or digiKam</source>
        <translation>Importar de Lightroom o digiKam</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import from Lightroom or digiKam</source>
        <translation>Importar de Lightroom o digiKam</translation>
    </message>
    <message>
        <source>In the catalogue</source>
        <translation>En el catálogo</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>En este equipo</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Encontradas</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Carpetas</translation>
    </message>
    <message>
        <source>Locate the Folder…</source>
        <translation>Localizar la carpeta…</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Conflicts, and photos not found</source>
        <translation>Conflictos y fotos no encontradas</translation>
    </message>
    <message>
        <source>Reading the catalogue…</source>
        <translation>Leyendo el catálogo…</translation>
    </message>
    <message>
        <source>Where Is {} Now?</source>
        <translation>¿Dónde está {} ahora?</translation>
    </message>
    <message>
        <source>Importing… The catalogue and your photos are not changed.</source>
        <translation>Importando… El catálogo y sus fotos no se modifican.</translation>
    </message>
</context>
<context>
    <name>ImportWording</name>
    <message>
        <source>None of the catalogue's photos was found. Locate their folder.</source>
        <translation>No se encontró ninguna foto del catálogo. Localice su carpeta.</translation>
    </message>
    <message>
        <source>The library has all of this already.</source>
        <translation>La biblioteca ya tiene todo esto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will get your work from {}.</source>
        <translation>
            <numerusform>%Ln foto recibirá su trabajo de {}.</numerusform>
            <numerusform>%Ln fotos recibirán su trabajo de {}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keywords: {}. Named faces: {}. Ratings, dates and other fields: {}.</source>
        <translation>Palabras clave: {}. Caras con nombre: {}. Clasificaciones, fechas y otros campos: {}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will be added to the library.</source>
        <translation>
            <numerusform>Se añadirá %Ln foto a la biblioteca.</numerusform>
            <numerusform>Se añadirán %Ln fotos a la biblioteca.</numerusform>
        </translation>
    </message>
    <message>
        <source>One Undo takes the work back.</source>
        <translation>Un solo «Deshacer» lo revierte todo.</translation>
    </message>
    <message numerus="yes">
        <source>Imported your work on %Ln photo(s).</source>
        <translation>
            <numerusform>Se importó su trabajo en %Ln foto.</numerusform>
            <numerusform>Se importó su trabajo en %Ln fotos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Several folders fit. Choose one.</source>
        <translation>Coinciden varias carpetas. Elija una.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>No se encontró</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} de {}</translation>
    </message>
    <message>
        <source>{0} stays off, since it was taken off here.</source>
        <translation>{0} no se añade, porque se quitó aquí.</translation>
    </message>
    <message>
        <source>The face of {0} stays as it was named here.</source>
        <translation>La cara de {0} conserva el nombre que se le dio aquí.</translation>
    </message>
    <message>
        <source>{2}: “{1}” stays, as edited here. The catalogue has “{0}”.</source>
        <translation>{2}: se mantiene «{1}», editado aquí. El catálogo tiene «{0}».</translation>
    </message>
    <message>
        <source>{2}: the catalogue's “{0}” replaces the sidecar's “{1}”.</source>
        <translation>{2}: «{0}», del catálogo, reemplaza a «{1}», del archivo sidecar.</translation>
    </message>
    <message>
        <source>{2}: the catalogue's “{0}” is left out. {1}</source>
        <translation>{2}: se omite «{0}», del catálogo. {1}</translation>
    </message>
    <message>
        <source>This folder could be {}.</source>
        <translation>Esta carpeta podría ser {}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) not found can be imported later.</source>
        <translation>
            <numerusform>%Ln foto no encontrada se puede importar más tarde.</numerusform>
            <numerusform>%Ln fotos no encontradas se pueden importar más tarde.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Find Faces</source>
        <translation>Buscar caras</translation>
    </message>
    <message>
        <source>Take the Model from a Folder…</source>
        <translation>Cargar el modelo de una carpeta…</translation>
    </message>
    <message>
        <source>Tagloom groups the faces in your photos, and you give each group a name.</source>
        <translation>Tagloom agrupa las caras de sus fotos, y usted pone nombre a cada grupo.</translation>
    </message>
    <message>
        <source>This downloads a face model of {}.</source>
        <translation>Se descargará un modelo de caras de {}.</translation>
    </message>
    <message>
        <source>No photo, face or name leaves this computer.</source>
        <translation>Ninguna foto, cara ni nombre sale de este equipo.</translation>
    </message>
    <message>
        <source>Find the people in your photos</source>
        <translation>Encuentre a las personas de sus fotos</translation>
    </message>
    <message>
        <source>The Face Model's Folder</source>
        <translation>Carpeta del modelo de caras</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>To do this</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Move between the window's parts</source>
        <translation>Moverse entre las partes de la ventana</translation>
    </message>
    <message>
        <source>Move between photos</source>
        <translation>Moverse entre fotos</translation>
    </message>
    <message>
        <source>The arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Select a run of photos</source>
        <translation>Seleccionar una serie de fotos</translation>
    </message>
    <message>
        <source>Shift and the arrows</source>
        <translation>Mayús y flechas</translation>
    </message>
    <message>
        <source>Add the photo to the selection</source>
        <translation>Añadir la foto a la selección</translation>
    </message>
    <message>
        <source>Zoom in the loupe</source>
        <translation>Ampliar en la lupa</translation>
    </message>
    <message>
        <source>The next photo, also while zoomed</source>
        <translation>Foto siguiente, también con zoom</translation>
    </message>
    <message>
        <source>Open the menu of a photo, folder or keyword</source>
        <translation>Abrir el menú de una foto, carpeta o palabra clave</translation>
    </message>
</context>
<context>
    <name>KeywordActions</name>
    <message>
        <source>New Keyword</source>
        <translation>Nueva palabra clave</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Keyword to review:</source>
        <translation>Palabra clave que revisar:</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar nombre</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Nuevo nombre:</translation>
    </message>
    <message>
        <source>New parent, or nothing for the top:</source>
        <translation>Nueva palabra superior, o nada para el primer nivel:</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Combinar</translation>
    </message>
    <message>
        <source>The keyword to keep:</source>
        <translation>Palabra clave que se conserva:</translation>
    </message>
    <message>
        <source>Delete {} and every keyword inside?</source>
        <translation>¿Eliminar {} y todas las palabras clave que contiene?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Change Synonyms</source>
        <translation>Cambiar sinónimos</translation>
    </message>
    <message>
        <source>Other words for it, separated by commas:</source>
        <translation>Sus sinónimos, separados por comas:</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Sinónimos</translation>
    </message>
    <message>
        <source>Change Kind</source>
        <translation>Cambiar clase</translation>
    </message>
    <message>
        <source>Change Built-in Word</source>
        <translation>Cambiar palabra integrada</translation>
    </message>
    <message>
        <source>The built-in word that {} means:</source>
        <translation>Palabra integrada que corresponde a {}:</translation>
    </message>
    <message>
        <source>Built-in Word</source>
        <translation>Palabra integrada</translation>
    </message>
    <message>
        <source>Never Suggest</source>
        <translation>No sugerir nunca</translation>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation>Volver a sugerir</translation>
    </message>
    <message numerus="yes">
        <source>Changed %Ln photo(s).</source>
        <translation>
            <numerusform>Se cambió %Ln foto.</numerusform>
            <numerusform>Se cambiaron %Ln fotos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove Bulk Keywords</source>
        <translation>Quitar palabras clave automáticas</translation>
    </message>
    <message>
        <source>Import a Keyword List</source>
        <translation>Importar una lista de palabras clave</translation>
    </message>
    <message>
        <source>Import Keywords</source>
        <translation>Importar palabras clave</translation>
    </message>
    <message>
        <source>Export the Keyword List</source>
        <translation>Exportar la lista de palabras clave</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keyword(s)</source>
        <translation>
            <numerusform>%Ln palabra clave</numerusform>
            <numerusform>%Ln palabras clave</numerusform>
        </translation>
    </message>
    <message>
        <source>“{}”</source>
        <translation>«{}»</translation>
    </message>
    <message>
        <source>Merge {} into {}?</source>
        <translation>¿Combinar {} con {}?</translation>
    </message>
    <message>
        <source>Change {} to {}?</source>
        <translation>¿Cambiar {} a {}?</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message numerus="yes">
        <source>This changes %Ln photo(s).</source>
        <translation>
            <numerusform>Esto cambia %Ln foto.</numerusform>
            <numerusform>Esto cambia %Ln fotos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KeywordBox</name>
    <message>
        <source>Add keywords</source>
        <translation>Añadir palabras clave</translation>
    </message>
    <message>
        <source>Add keywords, separated by commas</source>
        <translation>Palabras clave, separadas por comas</translation>
    </message>
</context>
<context>
    <name>KeywordChips</name>
    <message>
        <source>Keywords</source>
        <translation>Palabras clave</translation>
    </message>
    <message>
        <source>Remove {}</source>
        <translation>Quitar {}</translation>
    </message>
    <message>
        <source>Confirm {} for all</source>
        <translation>Confirmar {} para todas</translation>
    </message>
    <message>
        <source>bulk</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Restore {}</source>
        <translation>Restaurar {}</translation>
    </message>
    <message>
        <source>removed elsewhere</source>
        <translation>quitada fuera</translation>
    </message>
    <message>
        <source>Take back the rejection of {}</source>
        <translation>Anular el rechazo de {}</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} de {}</translation>
    </message>
</context>
<context>
    <name>Label</name>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Púrpura</translation>
    </message>
</context>
<context>
    <name>LabelRow</name>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Take the label off</source>
        <translation>Quitar la etiqueta</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Varía</translation>
    </message>
</context>
<context>
    <name>LessLikely</name>
    <message>
        <source>Less likely keywords</source>
        <translation>Palabras clave menos probables</translation>
    </message>
    <message>
        <source>Add {}</source>
        <translation>Añadir {}</translation>
    </message>
</context>
<context>
    <name>LibraryTree</name>
    <message>
        <source>Folders and keywords</source>
        <translation>Carpetas y palabras clave</translation>
    </message>
</context>
<context>
    <name>Lines</name>
    <message>
        <source>Untagged</source>
        <translation>Sin palabras clave</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Sin exportar</translation>
    </message>
    <message>
        <source>Videos</source>
        <translation>Vídeos</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazadas</translation>
    </message>
    <message>
        <source>Accepted in bulk</source>
        <translation>Aceptadas en lote</translation>
    </message>
    <message>
        <source>Changed elsewhere</source>
        <translation>Cambiadas fuera</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>No encontradas</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Ilegibles</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplicados</translation>
    </message>
    <message>
        <source>In these photos</source>
        <translation>En estas fotos</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Carpetas</translation>
    </message>
    <message>
        <source>Albums</source>
        <translation>Álbumes</translation>
    </message>
    <message>
        <source>The key B adds photos to {}.</source>
        <translation>La tecla B añade fotos a {}.</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Palabras clave</translation>
    </message>
</context>
<context>
    <name>LostBanner</name>
    <message>
        <source>Locate…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>Stop Showing</source>
        <translation>Dejar de mostrar</translation>
    </message>
    <message>
        <source>{} is no longer where it was. Its keywords are kept.</source>
        <translation>{} ya no está donde estaba. Sus palabras clave se conservan.</translation>
    </message>
    <message>
        <source>{} cannot be reached. Its drive is away, or it is in the cloud.</source>
        <translation>No se puede acceder a {}. Su unidad está desconectada, o está en la nube.</translation>
    </message>
    <message>
        <source>Where Is {} Now?</source>
        <translation>¿Dónde está {} ahora?</translation>
    </message>
    <message>
        <source>If a file comes back, so do its keywords.</source>
        <translation>Si un archivo vuelve, también vuelven sus palabras clave.</translation>
    </message>
</context>
<context>
    <name>LoupeBar</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Foto anterior</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Foto siguiente</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>Rotar a la izquierda</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>Rotar a la derecha</translation>
    </message>
    <message>
        <source>Show faces</source>
        <translation>Mostrar caras</translation>
    </message>
    <message>
        <source>Add a face</source>
        <translation>Añadir una cara</translation>
    </message>
    <message>
        <source>Zoom in or out</source>
        <translation>Ampliar o reducir</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} de {}</translation>
    </message>
</context>
<context>
    <name>LoupePage</name>
    <message>
        <source>Play in your video player</source>
        <translation>Abrir en su reproductor de vídeo</translation>
    </message>
</context>
<context>
    <name>ManualDialog</name>
    <message>
        <source>Tagloom's Manual</source>
        <translation>Manual de Tagloom (en inglés)</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Place Photos</source>
        <translation>Ubicar fotos</translation>
    </message>
    <message>
        <source>Show the photos without a position, to drop them on the map</source>
        <translation>Mostrar las fotos sin posición para soltarlas en el mapa</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Show all photos</source>
        <translation>Mostrar todas las fotos</translation>
    </message>
    <message>
        <source>No photo has a position yet</source>
        <translation>Ninguna foto tiene posición todavía</translation>
    </message>
    <message>
        <source>Phones and some cameras record where a photo was taken. Such photos appear here.</source>
        <translation>Los teléfonos y algunas cámaras registran dónde se tomó una foto. Esas fotos aparecen aquí.</translation>
    </message>
    <message>
        <source>Outlines: Natural Earth. Towns: GeoNames, CC BY 4.0.</source>
        <translation>Contornos: Natural Earth. Localidades: GeoNames, CC BY 4.0.</translation>
    </message>
    <message>
        <source>Put the Selected at the Cross</source>
        <translation>Poner la selección en la cruz</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) on the map</source>
        <translation>
            <numerusform>%Ln foto en el mapa</numerusform>
            <numerusform>%Ln fotos en el mapa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have no position. Drag them onto the map.</source>
        <translation>
            <numerusform>%Ln foto no tiene posición. Arrástrela al mapa.</numerusform>
            <numerusform>%Ln fotos no tienen posición. Arrástrelas al mapa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Fijar posición</translation>
    </message>
    <message>
        <source>From the map</source>
        <translation>Desde el mapa</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message numerus="yes">
        <source>%Ln photo(s)</source>
        <translation>
            <numerusform>%Ln foto</numerusform>
            <numerusform>%Ln fotos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Meanings</name>
    <message>
        <source>Thing: suggested by its look</source>
        <translation>Tema: se sugiere por su aspecto</translation>
    </message>
    <message>
        <source>Person: suggested by their face</source>
        <translation>Persona: se sugiere por su cara</translation>
    </message>
    <message>
        <source>Place: suggested by position</source>
        <translation>Lugar: se sugiere por la posición</translation>
    </message>
    <message>
        <source>Event: suggested by date</source>
        <translation>Evento: se sugiere por la fecha</translation>
    </message>
    <message>
        <source>Note: never suggested</source>
        <translation>Nota: nunca se sugiere</translation>
    </message>
    <message>
        <source>Built-in word: {}</source>
        <translation>Palabra integrada: {}</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;Keywords</source>
        <translation>&amp;Palabras clave</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modelo</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Add Folder…</source>
        <translation>&amp;Añadir carpeta…</translation>
    </message>
    <message>
        <source>&amp;Import from Lightroom or digiKam…</source>
        <translation>&amp;Importar de Lightroom o digiKam…</translation>
    </message>
    <message>
        <source>&amp;Rescan</source>
        <translation>Ac&amp;tualizar</translation>
    </message>
    <message>
        <source>Files That Need a &amp;Look</source>
        <translation>Archivos con &amp;problemas</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Compartir…</translation>
    </message>
    <message>
        <source>&amp;Export to Sidecars…</source>
        <translation>&amp;Exportar a archivos sidecar…</translation>
    </message>
    <message>
        <source>Export as &amp;CSV, JSON or Text…</source>
        <translation>Exportar como CSV, &amp;JSON o texto…</translation>
    </message>
    <message>
        <source>&amp;Back Up the Library…</source>
        <translation>Hacer copia de seguridad de la &amp;biblioteca…</translation>
    </message>
    <message>
        <source>Re&amp;store the Library…</source>
        <translation>&amp;Restaurar la biblioteca…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Historial…</translation>
    </message>
    <message>
        <source>&amp;Copy Keywords</source>
        <translation>&amp;Copiar palabras clave</translation>
    </message>
    <message>
        <source>&amp;Paste Keywords</source>
        <translation>&amp;Pegar palabras clave</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>No seleccionar &amp;nada</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>P&amp;referencias…</translation>
    </message>
    <message>
        <source>&amp;Loupe</source>
        <translation>&amp;Lupa</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Cuadrícula</translation>
    </message>
    <message>
        <source>Si&amp;de by Side</source>
        <translation>Compa&amp;rar</translation>
    </message>
    <message>
        <source>Slidesho&amp;w</source>
        <translation>&amp;Presentación</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pa&amp;ntalla completa</translation>
    </message>
    <message>
        <source>&amp;Hide Rejected Photos</source>
        <translation>&amp;Ocultar fotos rechazadas</translation>
    </message>
    <message>
        <source>Fil&amp;ter Bar</source>
        <translation>&amp;Barra de filtros</translation>
    </message>
    <message>
        <source>Stac&amp;k Bursts and Copies</source>
        <translation>&amp;Apilar ráfagas y copias</translation>
    </message>
    <message>
        <source>Keywords &amp;Under Photos</source>
        <translation>Palabras clave bajo las &amp;fotos</translation>
    </message>
    <message>
        <source>L&amp;arger Thumbnails</source>
        <translation>&amp;Miniaturas más grandes</translation>
    </message>
    <message>
        <source>&amp;Smaller Thumbnails</source>
        <translation>Minia&amp;turas más pequeñas</translation>
    </message>
    <message>
        <source>Side&amp;bar</source>
        <translation>Barra lat&amp;eral</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>Panel de &amp;detalles</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>Sa&amp;ve This Search…</source>
        <translation>&amp;Guardar esta búsqueda…</translation>
    </message>
    <message>
        <source>&amp;Add a Keyword</source>
        <translation>&amp;Añadir una palabra clave</translation>
    </message>
    <message>
        <source>A&amp;ccept Suggestion</source>
        <translation>A&amp;ceptar sugerencia</translation>
    </message>
    <message>
        <source>Re&amp;ject Suggestion</source>
        <translation>&amp;Rechazar sugerencia</translation>
    </message>
    <message>
        <source>Accept All and &amp;Go On</source>
        <translation>Aceptar &amp;todas y seguir</translation>
    </message>
    <message>
        <source>The &amp;Same for a Run…</source>
        <translation>Lo mismo para una &amp;serie…</translation>
    </message>
    <message>
        <source>&amp;Review a Keyword…</source>
        <translation>Revisar una &amp;palabra clave…</translation>
    </message>
    <message>
        <source>Accept in &amp;Bulk…</source>
        <translation>Aceptar en &amp;lote…</translation>
    </message>
    <message>
        <source>Re&amp;move Bulk Keywords</source>
        <translation>&amp;Quitar palabras clave automáticas</translation>
    </message>
    <message>
        <source>&amp;New Keyword…</source>
        <translation>&amp;Nueva palabra clave…</translation>
    </message>
    <message>
        <source>&amp;Import a Keyword List…</source>
        <translation>&amp;Importar una lista de palabras clave…</translation>
    </message>
    <message>
        <source>&amp;Export the Keyword List…</source>
        <translation>&amp;Exportar la lista de palabras clave…</translation>
    </message>
    <message>
        <source>Use the &amp;Built-in Model</source>
        <translation>&amp;Usar el modelo integrado</translation>
    </message>
    <message>
        <source>&amp;Train from My Tags…</source>
        <translation>&amp;Entrenar con mis palabras clave…</translation>
    </message>
    <message>
        <source>Use &amp;Model File…</source>
        <translation>Usar archivo de &amp;modelo…</translation>
    </message>
    <message>
        <source>&amp;Download the Neural Model…</source>
        <translation>&amp;Descargar el modelo neuronal…</translation>
    </message>
    <message>
        <source>Take It from a &amp;Folder…</source>
        <translation>&amp;Cargarlo de una carpeta…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Atajos de teclado</translation>
    </message>
    <message>
        <source>&amp;About Tagloom</source>
        <translation>Acerca de &amp;Tagloom</translation>
    </message>
</context>
<context>
    <name>ModelActions</name>
    <message>
        <source>The model is here already.</source>
        <translation>El modelo ya está aquí.</translation>
    </message>
    <message>
        <source>To suggest keywords, Tagloom needs Google's SigLIP 2 model from huggingface.co. Suggestions begin after {} MB. Another {} MB follow in the background, for searching by description and for your own words.

Your photos never leave this computer. You can browse, tag, search by keyword and export meanwhile, or without the model.</source>
        <translation>Para sugerir palabras clave, Tagloom necesita el modelo SigLIP 2 de Google, de huggingface.co. Las sugerencias empiezan tras {} MB. Siguen otros {} MB en segundo plano, para buscar por descripción y para sus propias palabras.

Sus fotos nunca salen de este equipo. Mientras tanto, o sin el modelo, puede ver fotos, añadir palabras clave, buscar por ellas y exportar.</translation>
    </message>
    <message>
        <source>Download the Model?</source>
        <translation>¿Descargar el modelo?</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>The Folder with model.safetensors and tokenizer.json</source>
        <translation>Carpeta con model.safetensors y tokenizer.json</translation>
    </message>
    <message>
        <source>Use a Model File</source>
        <translation>Usar un archivo de modelo</translation>
    </message>
</context>
<context>
    <name>NameBox</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
</context>
<context>
    <name>NoMatches</name>
    <message>
        <source>Show the Closest</source>
        <translation>Mostrar las más parecidas</translation>
    </message>
    <message>
        <source>Try fewer words, or other ones.</source>
        <translation>Pruebe con menos palabras, o con otras.</translation>
    </message>
    <message>
        <source>Leave Out “{}”</source>
        <translation>Omitir «{}»</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>Search for “{}”</source>
        <translation>Buscar «{}»</translation>
    </message>
</context>
<context>
    <name>Note</name>
    <message>
        <source>Download the Model</source>
        <translation>Descargar el modelo</translation>
    </message>
    <message>
        <source>This photo cannot be read: {}</source>
        <translation>No se puede leer esta foto: {}</translation>
    </message>
    <message>
        <source>Its sidecar cannot be read: {}</source>
        <translation>No se puede leer su archivo sidecar: {}</translation>
    </message>
    <message>
        <source>Its last export failed: {}</source>
        <translation>Su última exportación falló: {}</translation>
    </message>
    <message>
        <source>Nothing that Tagloom is sure enough of.</source>
        <translation>Nada de lo que Tagloom esté bastante seguro.</translation>
    </message>
    <message>
        <source>Suggestions begin as soon as the model is ready.</source>
        <translation>Las sugerencias empiezan en cuanto el modelo esté listo.</translation>
    </message>
    <message>
        <source>Suggestions need a model, which is one download. All else works without it.</source>
        <translation>Las sugerencias necesitan un modelo, que se descarga una vez. Todo lo demás funciona sin él.</translation>
    </message>
    <message>
        <source>Select a photo to see its keywords and suggestions.</source>
        <translation>Seleccione una foto para ver sus palabras clave y sugerencias.</translation>
    </message>
    <message>
        <source>For this many photos, use Keywords › Accept in Bulk.</source>
        <translation>Para tantas fotos, use «Palabras clave › Aceptar en lote».</translation>
    </message>
    <message>
        <source>Loading suggestions…</source>
        <translation>Cargando sugerencias…</translation>
    </message>
    <message>
        <source>This photo is offline.</source>
        <translation>Esta foto está sin conexión.</translation>
    </message>
    <message>
        <source>Not analysed yet. Selected photos go first.</source>
        <translation>Aún sin analizar. Las fotos seleccionadas van primero.</translation>
    </message>
</context>
<context>
    <name>OrderBox</name>
    <message>
        <source>Sort</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Best match</source>
        <translation>Relevancia</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Más recientes</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Más antiguas</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nombre</translation>
    </message>
</context>
<context>
    <name>OtherPrograms</name>
    <message>
        <source>Choose a Program</source>
        <translation>Elegir un programa</translation>
    </message>
    <message>
        <source>The System's Program</source>
        <translation>Programa predeterminado</translation>
    </message>
    <message>
        <source>Choose a Program…</source>
        <translation>Elegir un programa…</translation>
    </message>
    <message>
        <source>No file manager was found. The folder is {}.</source>
        <translation>No se encontró un gestor de archivos. La carpeta es {}.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln path(s).</source>
        <translation>
            <numerusform>Se copió %Ln ruta.</numerusform>
            <numerusform>Se copiaron %Ln rutas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the List</source>
        <translation>Guardar la lista</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are offline or missing.</source>
        <translation>
            <numerusform>%Ln foto está sin conexión o no se encuentra.</numerusform>
            <numerusform>%Ln fotos están sin conexión o no se encuentran.</numerusform>
        </translation>
    </message>
    <message>
        <source>{} could not be started. Choose another under Photo › Open With.</source>
        <translation>No se pudo iniciar {}. Elija otro en «Foto › Abrir con».</translation>
    </message>
    <message>
        <source>No program opens {}. Choose one under Photo › Open With.</source>
        <translation>Ningún programa abre {}. Elija uno en «Foto › Abrir con».</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Recent keywords</source>
        <translation>Palabras clave recientes</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Aceptar todas</translation>
    </message>
    <message>
        <source>Accept all suggestions</source>
        <translation>Aceptar todas las sugerencias</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Why these suggestions</source>
        <translation>Por qué estas sugerencias</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Palabras clave</translation>
    </message>
    <message>
        <source>Only new words were suggested, so none was accepted.</source>
        <translation>Solo se sugirieron palabras nuevas, así que no se aceptó ninguna.</translation>
    </message>
    <message>
        <source>Add {}</source>
        <translation>Añadir {}</translation>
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
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove {}</source>
        <translation>Quitar {}</translation>
    </message>
</context>
<context>
    <name>PeopleEdits</name>
    <message>
        <source>Name Faces</source>
        <translation>Nombrar caras</translation>
    </message>
    <message>
        <source>Add a Face</source>
        <translation>Añadir una cara</translation>
    </message>
    <message>
        <source>Move a Face</source>
        <translation>Mover una cara</translation>
    </message>
    <message>
        <source>Delete a Face</source>
        <translation>Eliminar una cara</translation>
    </message>
    <message>
        <source>Not This Person</source>
        <translation>No es esta persona</translation>
    </message>
    <message>
        <source>Split Off Faces</source>
        <translation>Separar caras</translation>
    </message>
    <message>
        <source>Hide Faces</source>
        <translation>Ocultar caras</translation>
    </message>
    <message>
        <source>Show Faces Again</source>
        <translation>Volver a mostrar caras</translation>
    </message>
    <message>
        <source>Merge Faces</source>
        <translation>Combinar caras</translation>
    </message>
    <message>
        <source>The photos of {} will have the name {} instead.</source>
        <translation>Las fotos de {} pasarán a llevar el nombre {}.</translation>
    </message>
    <message>
        <source>Merge People</source>
        <translation>Combinar personas</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Combinar</translation>
    </message>
    <message>
        <source>This deletes all that Tagloom has stored about faces, and stops looking for them. The names stay on their photos as keywords. It cannot be undone.</source>
        <translation>Se eliminará todo lo que Tagloom ha guardado sobre caras, y dejará de buscarlas. Los nombres permanecen en sus fotos como palabras clave. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Forget All Faces</source>
        <translation>Olvidar todas las caras</translation>
    </message>
</context>
<context>
    <name>PhotoActions</name>
    <message>
        <source>Rotate</source>
        <translation>Rotar</translation>
    </message>
    <message>
        <source>Change Caption</source>
        <translation>Cambiar pie de foto</translation>
    </message>
    <message>
        <source>Add Keyword</source>
        <translation>Añadir palabra clave</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln keyword(s).</source>
        <translation>
            <numerusform>Se copió %Ln palabra clave.</numerusform>
            <numerusform>Se copiaron %Ln palabras clave.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste Keywords</source>
        <translation>Pegar palabras clave</translation>
    </message>
    <message>
        <source>Every photo here has a keyword.</source>
        <translation>Todas estas fotos tienen alguna palabra clave.</translation>
    </message>
</context>
<context>
    <name>PhotoMenu</name>
    <message>
        <source>&amp;Photo</source>
        <translation>&amp;Foto</translation>
    </message>
    <message>
        <source>&amp;Rating</source>
        <translation>Cl&amp;asificación</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Colo&amp;ur Label</source>
        <translation>&amp;Etiqueta de color</translation>
    </message>
    <message>
        <source>Re&amp;ject and Go On</source>
        <translation>&amp;Rechazar y seguir</translation>
    </message>
    <message>
        <source>Take the Rejection &amp;Back</source>
        <translation>Anular el recha&amp;zo</translation>
    </message>
    <message>
        <source>&amp;Go On After Rating</source>
        <translation>Avanzar &amp;tras clasificar</translation>
    </message>
    <message>
        <source>In or Out of the &amp;Current Album</source>
        <translation>Añadir o &amp;quitar del álbum actual</translation>
    </message>
    <message>
        <source>Add to &amp;Album</source>
        <translation>Añadir al ál&amp;bum</translation>
    </message>
    <message>
        <source>Rotate Lef&amp;t</source>
        <translation>Rotar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Rotate R&amp;ight</source>
        <translation>Rotar a la derec&amp;ha</translation>
    </message>
    <message>
        <source>&amp;Describe</source>
        <translation>&amp;Describir</translation>
    </message>
    <message>
        <source>Edit the &amp;Caption</source>
        <translation>&amp;Editar el pie de foto</translation>
    </message>
    <message>
        <source>Edit &amp;All Texts</source>
        <translation>Editar &amp;todos los textos</translation>
    </message>
    <message>
        <source>Apply the &amp;Template</source>
        <translation>&amp;Aplicar la plantilla</translation>
    </message>
    <message>
        <source>Set the &amp;Date</source>
        <translation>&amp;Fijar la fecha</translation>
    </message>
    <message>
        <source>&amp;Shift the Dates…</source>
        <translation>&amp;Desplazar las fechas…</translation>
    </message>
    <message>
        <source>Add a &amp;Face</source>
        <translation>Añadir una &amp;cara</translation>
    </message>
    <message>
        <source>&amp;Place</source>
        <translation>&amp;Lugar</translation>
    </message>
    <message>
        <source>&amp;Next Untagged</source>
        <translation>&amp;Siguiente sin palabras clave</translation>
    </message>
    <message>
        <source>Open or Close Its &amp;Stack</source>
        <translation>Abrir o cerrar su &amp;pila</translation>
    </message>
    <message>
        <source>More &amp;Like This</source>
        <translation>&amp;Fotos parecidas</translation>
    </message>
    <message>
        <source>&amp;Why These Suggestions?</source>
        <translation>¿Por q&amp;ué estas sugerencias?</translation>
    </message>
    <message>
        <source>&amp;Open in Another Program</source>
        <translation>Abrir en otro pro&amp;grama</translation>
    </message>
    <message>
        <source>Op&amp;en With</source>
        <translation>Abrir co&amp;n</translation>
    </message>
    <message>
        <source>Show in &amp;File Manager</source>
        <translation>&amp;Mostrar en el gestor de archivos</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>Copy the &amp;Path</source>
        <translation>&amp;Copiar la ruta</translation>
    </message>
    <message>
        <source>Copy the &amp;Text in the Picture</source>
        <translation>Copiar el &amp;texto de la imagen</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>&amp;Compartir…</translation>
    </message>
</context>
<context>
    <name>PhotosPage</name>
    <message>
        <source>Search All Photos</source>
        <translation>Buscar en todas las fotos</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>No matches here</source>
        <translation>Aquí no hay resultados</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>Buscando fotos…</translation>
    </message>
    <message>
        <source>No photos here</source>
        <translation>Aquí no hay fotos</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Loupe</source>
        <translation>Lupa</translation>
    </message>
</context>
<context>
    <name>PlaceActions</name>
    <message>
        <source>&amp;Set the Place…</source>
        <translation>&amp;Fijar el lugar…</translation>
    </message>
    <message>
        <source>From a GPX &amp;Track…</source>
        <translation>Desde un &amp;track GPX…</translation>
    </message>
    <message>
        <source>&amp;Copy the Position</source>
        <translation>&amp;Copiar la posición</translation>
    </message>
    <message>
        <source>&amp;Paste the Position</source>
        <translation>&amp;Pegar la posición</translation>
    </message>
    <message>
        <source>&amp;Remove the Position</source>
        <translation>&amp;Quitar la posición</translation>
    </message>
    <message>
        <source>GPX tracks (*.gpx *.GPX);;All files (*)</source>
        <translation>Tracks GPX (*.gpx *.GPX);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Load a Track</source>
        <translation>Cargar un track</translation>
    </message>
    <message>
        <source>Copied the position of {}.</source>
        <translation>Se copió la posición de {}.</translation>
    </message>
    <message>
        <source>This photo has no position.</source>
        <translation>Esta foto no tiene posición.</translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Fijar posición</translation>
    </message>
    <message>
        <source>Copy the position of a photo first.</source>
        <translation>Copie primero la posición de una foto.</translation>
    </message>
    <message>
        <source>Remove Position</source>
        <translation>Quitar posición</translation>
    </message>
    <message>
        <source>Select the photos to place.</source>
        <translation>Seleccione las fotos que desea ubicar.</translation>
    </message>
</context>
<context>
    <name>PlaceDialog</name>
    <message>
        <source>Set the Place</source>
        <translation>Fijar el lugar</translation>
    </message>
    <message>
        <source>A town, a region or a country</source>
        <translation>Una localidad, una región o un país</translation>
    </message>
    <message>
        <source>The place's name</source>
        <translation>Nombre del lugar</translation>
    </message>
    <message>
        <source>Places of that name</source>
        <translation>Lugares con ese nombre</translation>
    </message>
    <message>
        <source>Type a name, or click on the map. There, Enter takes the cross.</source>
        <translation>Escriba un nombre o haga clic en el mapa. En él, Intro elige la cruz.</translation>
    </message>
    <message>
        <source>No place has that name. Try a town near it, or the map.</source>
        <translation>Ningún lugar se llama así. Pruebe con una localidad cercana o con el mapa.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will be in {}.</source>
        <translation>
            <numerusform>%Ln foto se ubicará en {}.</numerusform>
            <numerusform>%Ln fotos se ubicarán en {}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set Position</source>
        <translation>Fijar posición</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Built-in words change at once, and the window at its next start.</source>
        <translation>Las palabras integradas cambian al instante; la ventana, al reiniciar.</translation>
    </message>
    <message>
        <source>The window's translations were written by a language model.</source>
        <translation>Las traducciones de la ventana las escribió un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Show RAW and JPEG pairs, and Live Photos, as one photo</source>
        <translation>Una sola foto por par RAW+JPEG o Live Photo</translation>
    </message>
    <message>
        <source>Export to sidecars after every edit</source>
        <translation>Exportar a archivos sidecar tras cada cambio</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Processor cores</source>
        <translation>Núcleos del procesador</translation>
    </message>
    <message>
        <source>Analyse faster, and a little less exactly</source>
        <translation>Analizar más rápido, con menos precisión</translation>
    </message>
    <message>
        <source>Find faces, with a model that is downloaded once</source>
        <translation>Buscar caras (descarga un modelo)</translation>
    </message>
    <message>
        <source>Read the text in pictures, with a model that is downloaded once</source>
        <translation>Leer texto en imágenes (descarga un modelo)</translation>
    </message>
    <message>
        <source>Never suggested</source>
        <translation>Nunca sugeridas</translation>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation>Volver a sugerir</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Suggest from a confidence of</source>
        <translation>Sugerir desde una confianza de</translation>
    </message>
    <message>
        <source>Suggest only my own keywords</source>
        <translation>Sugerir solo mis propias palabras clave</translation>
    </message>
    <message>
        <source>Put accepted built-in words under their category</source>
        <translation>Poner las palabras integradas bajo su categoría</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>ProblemsDialog</name>
    <message>
        <source>Files That Need a Look</source>
        <translation>Archivos con problemas</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué ocurrió</translation>
    </message>
    <message>
        <source>Restore Removed Keywords</source>
        <translation>Restaurar palabras clave quitadas</translation>
    </message>
    <message>
        <source>Accept the Removals</source>
        <translation>Aceptar que se quiten</translation>
    </message>
    <message>
        <source>Mark Notices as Seen</source>
        <translation>Marcar avisos como leídos</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Another program removed: {}</source>
        <translation>Otro programa quitó: {}</translation>
    </message>
    <message>
        <source>{} is another picture's. An export keeps it as an .old file.</source>
        <translation>{} es de otra imagen. Al exportar se conserva como archivo .old.</translation>
    </message>
    <message>
        <source>Its file looks different now. The missing photo keeps the work.</source>
        <translation>Su archivo tiene ahora otro aspecto. La foto no encontrada conserva el trabajo hecho.</translation>
    </message>
    <message>
        <source>Its work was not given to the copy {}. Locate… does that.</source>
        <translation>El trabajo hecho no se pasó a la copia {}. Hágalo con «Localizar…».</translation>
    </message>
    <message>
        <source>Its files are older, so the library keeps its own: {}</source>
        <translation>Sus archivos son más antiguos, así que la biblioteca mantiene sus valores: {}</translation>
    </message>
    <message>
        <source>The picture has changed. {} keeps no box on it.</source>
        <translation>La imagen ha cambiado. {} ya no tiene recuadro en ella.</translation>
    </message>
    <message>
        <source>Restore Keywords</source>
        <translation>Restaurar palabras clave</translation>
    </message>
</context>
<context>
    <name>Programs</name>
    <message>
        <source>New sidecars are named like photo.jpg.xmp.</source>
        <translation>Los archivos sidecar nuevos se llaman como foto.jpg.xmp.</translation>
    </message>
    <message>
        <source>Turn on “look for updated XMP files on startup” in darktable's storage preferences, or it will overwrite these keywords. It cuts a keyword at a comma.</source>
        <translation>En las preferencias de almacenamiento de darktable, active la búsqueda de archivos XMP actualizados al inicio, o sobrescribirá estas palabras clave. Corta las palabras clave en las comas.</translation>
    </message>
    <message>
        <source>In digiKam's metadata settings, turn on reading from sidecars, rescanning changed files, and cleaning up when rescanning.</source>
        <translation>En los ajustes de metadatos de digiKam, active leer de archivos sidecar, volver a explorar los archivos modificados y limpiar al volver a explorar.</translation>
    </message>
    <message>
        <source>Run the Discover and Sync jobs under Sidecar Metadata in Immich afterwards.</source>
        <translation>Después, ejecute en Immich las tareas de descubrir y sincronizar de los metadatos sidecar.</translation>
    </message>
    <message>
        <source>Choose Metadata › Read Metadata from Files there afterwards. Lightroom reads sidecars for camera RAW files only, so for other photos also write into them.</source>
        <translation>Después, elija allí «Metadatos › Leer metadatos desde archivos». Lightroom solo lee archivos sidecar para los RAW de cámara; para las demás fotos, escriba también en ellas.</translation>
    </message>
    <message>
        <source>Any program</source>
        <translation>Cualquier programa</translation>
    </message>
</context>
<context>
    <name>QuerySummary</name>
    <message>
        <source>How the search was understood</source>
        <translation>Cómo se entendió la búsqueda</translation>
    </message>
    <message>
        <source>Search for “{}”</source>
        <translation>Buscar «{}»</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Skip This Page</source>
        <translation>Omitir página</translation>
    </message>
    <message>
        <source>Look at Unlikely Ones</source>
        <translation>Ver las poco probables</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatas</translation>
    </message>
    <message>
        <source>All Yes</source>
        <translation>Sí a todo</translation>
    </message>
    <message>
        <source>All No</source>
        <translation>No a todo</translation>
    </message>
    <message>
        <source>Is this “{}”?</source>
        <translation>¿Es «{}»?</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>No candidates</source>
        <translation>No hay candidatas</translation>
    </message>
    <message>
        <source>The best of the other photos has a chance of {}.</source>
        <translation>La mejor de las demás fotos tiene una probabilidad del {}.</translation>
    </message>
    <message>
        <source>No likely photo is left</source>
        <translation>No queda ninguna foto probable</translation>
    </message>
    <message>
        <source>No more candidates</source>
        <translation>No hay más candidatas</translation>
    </message>
    <message>
        <source>Click or Space changes an answer, E enlarges, and Ctrl+Enter goes on.</source>
        <translation>Clic o Espacio cambia la respuesta, E amplía y Ctrl+Intro continúa.</translation>
    </message>
    <message>
        <source>Accept {}, Reject {}</source>
        <translation>Aceptar {}, rechazar {}</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ampliar</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln changed answer(s).</source>
        <translation>
            <numerusform>Se guardó %Ln respuesta cambiada.</numerusform>
            <numerusform>Se guardaron %Ln respuestas cambiadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunDialog</name>
    <message>
        <source>The Same Keywords for a Run</source>
        <translation>Las mismas palabras clave para una serie</translation>
    </message>
    <message>
        <source>Photos of the run</source>
        <translation>Fotos de la serie</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Palabras clave</translation>
    </message>
    <message>
        <source>Untick the photos and the keywords that do not belong.</source>
        <translation>Desmarque las fotos y las palabras clave que no correspondan.</translation>
    </message>
    <message>
        <source>Ticked</source>
        <translation>Marcada</translation>
    </message>
    <message>
        <source>Unticked</source>
        <translation>Desmarcada</translation>
    </message>
    <message numerus="yes">
        <source>Tag %Ln Photo(s)</source>
        <translation>
            <numerusform>Aplicar a %Ln foto</numerusform>
            <numerusform>Aplicar a %Ln fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>Tag a Run</source>
        <translation>Aplicar a una serie</translation>
    </message>
</context>
<context>
    <name>RunOffer</name>
    <message>
        <source>Give the photos around this one the same keywords</source>
        <translation>Dar las mismas palabras clave a las fotos vecinas</translation>
    </message>
    <message>
        <source>No photo around this one would get the same keywords.</source>
        <translation>Ninguna foto vecina recibiría las mismas palabras clave.</translation>
    </message>
    <message numerus="yes">
        <source>The same for these %Ln…</source>
        <translation>
            <numerusform>Lo mismo para %Ln más…</numerusform>
            <numerusform>Lo mismo para %Ln más…</numerusform>
        </translation>
    </message>
    <message>
        <source>The same for one more…</source>
        <translation>Lo mismo para una más…</translation>
    </message>
</context>
<context>
    <name>SavedSearches</name>
    <message>
        <source>Save This Search</source>
        <translation>Guardar esta búsqueda</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
</context>
<context>
    <name>Scrubber</name>
    <message>
        <source>Years</source>
        <translation>Años</translation>
    </message>
</context>
<context>
    <name>SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Search for people, places, dates, or what is in a picture</source>
        <translation>Buscar personas, lugares, fechas o lo que hay en una imagen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message numerus="yes">
        <source>Share %Ln Photo(s)</source>
        <translation>
            <numerusform>Compartir %Ln foto</numerusform>
            <numerusform>Compartir %Ln fotos</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitidos</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Show in File Manager</source>
        <translation>Mostrar en el gestor de archivos</translation>
    </message>
    <message>
        <source>One zip file</source>
        <translation>Un solo archivo zip</translation>
    </message>
    <message>
        <source>Number the files in place of their names</source>
        <translation>Numerar los archivos en vez de usar sus nombres</translation>
    </message>
    <message>
        <source>{} pixels on the longer side</source>
        <translation>{} píxeles en el lado largo</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Tamaño completo</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>Guardar en</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Title, caption and keywords</source>
        <translation>Título, pie de foto y palabras clave</translation>
    </message>
    <message>
        <source>Position and places</source>
        <translation>Posición y lugares</translation>
    </message>
    <message>
        <source>People's names</source>
        <translation>Nombres de las personas</translation>
    </message>
    <message>
        <source>Also notes, albums, rating and camera</source>
        <translation>También notas, álbumes, clasificación y cámara</translation>
    </message>
    <message>
        <source>Date, creator and copyright</source>
        <translation>Fecha, autor y copyright</translation>
    </message>
    <message>
        <source>What the copies tell</source>
        <translation>Lo que revelan las copias</translation>
    </message>
    <message>
        <source>The copies tell nothing but their dates.</source>
        <translation>Las copias solo revelan su fecha.</translation>
    </message>
    <message>
        <source>Shared photos</source>
        <translation>Fotos compartidas</translation>
    </message>
    <message>
        <source>Save the Copies In</source>
        <translation>Guardar las copias en</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>… y %Ln más</numerusform>
            <numerusform>… y %Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Adds nothing to these photos</source>
        <translation>No añade nada a estas fotos</translation>
    </message>
    <message>
        <source>Say where the copies should go.</source>
        <translation>Indique dónde guardar las copias.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message numerus="yes">
        <source>Shared %Ln file(s).</source>
        <translation>
            <numerusform>Se compartió %Ln archivo.</numerusform>
            <numerusform>Se compartieron %Ln archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No file manager was found.</source>
        <translation>No se encontró un gestor de archivos.</translation>
    </message>
</context>
<context>
    <name>Shelver</name>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Años</translation>
    </message>
    <message>
        <source>{} in the picture</source>
        <translation>{} en la imagen</translation>
    </message>
    <message>
        <source>Other things</source>
        <translation>Otros temas</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Temas</translation>
    </message>
</context>
<context>
    <name>ShiftDialog</name>
    <message>
        <source>Shift the Dates</source>
        <translation>Desplazar las fechas</translation>
    </message>
    <message>
        <source>How to find the shift</source>
        <translation>Cómo determinar el desplazamiento</translation>
    </message>
    <message>
        <source>By a Duration</source>
        <translation>Por una duración</translation>
    </message>
    <message>
        <source>By Two Photos of One Moment</source>
        <translation>Por dos fotos del mismo momento</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>After the shift</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Años</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Días</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horas</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>A negative number makes the photos earlier.</source>
        <translation>Un número negativo hace las fotos más antiguas.</translation>
    </message>
    <message>
        <source>The photo whose time is wrong</source>
        <translation>La foto con la hora incorrecta</translation>
    </message>
    <message>
        <source>A photo of that moment, whose time is right</source>
        <translation>Una foto de ese momento con la hora correcta</translation>
    </message>
    <message>
        <source>Which photos</source>
        <translation>Qué fotos</translation>
    </message>
    <message>
        <source>Shift the selected photos from its camera</source>
        <translation>Desplazar las fotos seleccionadas de esa cámara</translation>
    </message>
    <message>
        <source>Shift all shown photos from its camera</source>
        <translation>Desplazar todas las fotos mostradas de esa cámara</translation>
    </message>
    <message>
        <source>Stays without a date</source>
        <translation>Sigue sin fecha</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>Fuera de rango</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will move by {}.</source>
        <translation>
            <numerusform>%Ln foto se desplazará {}.</numerusform>
            <numerusform>%Ln fotos se desplazarán {}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select a photo from each camera, with different times.</source>
        <translation>Seleccione una foto de cada cámara, con horas distintas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected photo(s) have a date.</source>
        <translation>
            <numerusform>%Ln foto seleccionada tiene fecha.</numerusform>
            <numerusform>%Ln fotos seleccionadas tienen fecha.</numerusform>
        </translation>
    </message>
    <message>
        <source>Shift Dates</source>
        <translation>Desplazar fechas</translation>
    </message>
</context>
<context>
    <name>ShortFacts</name>
    <message>
        <source>No date</source>
        <translation>Sin fecha</translation>
    </message>
    <message>
        <source>An edit goes to all of them.</source>
        <translation>Los cambios se aplican a todas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) selected</source>
        <translation>
            <numerusform>%Ln foto seleccionada</numerusform>
            <numerusform>%Ln fotos seleccionadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Side</name>
    <message>
        <source>What the side panel shows</source>
        <translation>Lo que muestra el panel de detalles</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Palabras clave</translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>Describir</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Filter keywords</source>
        <translation>Filtrar palabras clave</translation>
    </message>
</context>
<context>
    <name>SidebarMenus</name>
    <message>
        <source>Forget This Search</source>
        <translation>Olvidar esta búsqueda</translation>
    </message>
    <message>
        <source>New Keyword…</source>
        <translation>Nueva palabra clave…</translation>
    </message>
    <message>
        <source>New Album…</source>
        <translation>Nuevo álbum…</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>Añadir carpeta…</translation>
    </message>
    <message>
        <source>Make It the Current Album</source>
        <translation>Usar como álbum actual</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Cambiar nombre…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Show in File Manager</source>
        <translation>Mostrar en el gestor de archivos</translation>
    </message>
    <message>
        <source>Copy Their Paths</source>
        <translation>Copiar sus rutas</translation>
    </message>
    <message>
        <source>Save a List of Them…</source>
        <translation>Guardar una lista…</translation>
    </message>
    <message>
        <source>Rescan</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>It Has Moved…</source>
        <translation>Indicar la nueva ubicación…</translation>
    </message>
    <message>
        <source>Remove from Library…</source>
        <translation>Quitar de la biblioteca…</translation>
    </message>
    <message>
        <source>Review Candidates</source>
        <translation>Revisar candidatas</translation>
    </message>
    <message>
        <source>New Keyword Inside…</source>
        <translation>Nueva palabra clave dentro…</translation>
    </message>
    <message>
        <source>Synonyms…</source>
        <translation>Sinónimos…</translation>
    </message>
    <message>
        <source>Move Under…</source>
        <translation>Mover bajo…</translation>
    </message>
    <message>
        <source>Merge Into…</source>
        <translation>Combinar con…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Built-in Word</source>
        <translation>Palabra integrada</translation>
    </message>
    <message>
        <source>Suggest Again</source>
        <translation>Volver a sugerir</translation>
    </message>
    <message>
        <source>Never Suggest This</source>
        <translation>No sugerir nunca</translation>
    </message>
    <message>
        <source>Let Tagloom Decide</source>
        <translation>Dejar que Tagloom decida</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>Slideshow</name>
    <message>
        <source>Slideshow</source>
        <translation>Presentación</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>Pausar o continuar</translation>
    </message>
    <message>
        <source>Time for each photo</source>
        <translation>Tiempo por foto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln segundo</numerusform>
            <numerusform>%Ln segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Foto anterior</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Foto siguiente</translation>
    </message>
    <message>
        <source>End the slideshow</source>
        <translation>Terminar la presentación</translation>
    </message>
</context>
<context>
    <name>Stacks</name>
    <message>
        <source>No bursts or copies have been found to stack.</source>
        <translation>No se encontraron ráfagas ni copias que apilar.</translation>
    </message>
</context>
<context>
    <name>StageNames</name>
    <message>
        <source>Finding photos</source>
        <translation>Buscando fotos</translation>
    </message>
    <message>
        <source>Reading photos</source>
        <translation>Leyendo fotos</translation>
    </message>
    <message>
        <source>Fetching from the cloud</source>
        <translation>Descargando de la nube</translation>
    </message>
    <message>
        <source>Downloading the model</source>
        <translation>Descargando el modelo</translation>
    </message>
    <message>
        <source>Preparing the model</source>
        <translation>Preparando el modelo</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Analizando</translation>
    </message>
    <message>
        <source>Finding faces</source>
        <translation>Buscando caras</translation>
    </message>
    <message>
        <source>Reading text in pictures</source>
        <translation>Leyendo el texto de las imágenes</translation>
    </message>
    <message>
        <source>Grouping faces</source>
        <translation>Agrupando caras</translation>
    </message>
    <message>
        <source>Learning new words</source>
        <translation>Aprendiendo palabras nuevas</translation>
    </message>
    <message>
        <source>Learning from your keywords</source>
        <translation>Aprendiendo de sus palabras clave</translation>
    </message>
    <message>
        <source>Suggesting</source>
        <translation>Sugiriendo</translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation>Calculando características</translation>
    </message>
    <message>
        <source>Fitting the background</source>
        <translation>Ajustando el modelo de fondo</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntuando</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenando</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
    <message>
        <source>Reading the catalogue</source>
        <translation>Leyendo el catálogo</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Looking for copies</source>
        <translation>Buscando copias</translation>
    </message>
    <message>
        <source>Making copies</source>
        <translation>Creando copias</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message>
        <source>Rating</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Rate with the keys 0 to 5, and reject with X</source>
        <translation>Clasifique con las teclas 0 a 5 y rechace con X</translation>
    </message>
    <message numerus="yes">
        <source>%Ln star(s)</source>
        <translation>
            <numerusform>%Ln estrella</numerusform>
            <numerusform>%Ln estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Rechazada</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Pause or resume the analysis</source>
        <translation>Pausar o reanudar el análisis</translation>
    </message>
    <message>
        <source>Files that need a look</source>
        <translation>Archivos con problemas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) to look at</source>
        <translation>
            <numerusform>%Ln foto con problemas</numerusform>
            <numerusform>%Ln fotos con problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>Model: {}</source>
        <translation>Modelo: {}</translation>
    </message>
    <message>
        <source>Loading suggestions…</source>
        <translation>Cargando sugerencias…</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>{} of {} MB</source>
        <translation>{} de {} MB</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} de {}</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>queda menos de un minuto</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln minute(s) left</source>
        <translation>
            <numerusform>queda %Ln minuto</numerusform>
            <numerusform>quedan unos %Ln minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %Ln hour(s) left</source>
        <translation>
            <numerusform>queda %Ln hora</numerusform>
            <numerusform>quedan unas %Ln horas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SuggestionList</name>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Review Other Photos</source>
        <translation>Revisar otras fotos</translation>
    </message>
    <message>
        <source>Never Suggest This</source>
        <translation>No sugerir nunca</translation>
    </message>
    <message>
        <source>Your keywords</source>
        <translation>Sus palabras clave</translation>
    </message>
    <message>
        <source>New words</source>
        <translation>Palabras nuevas</translation>
    </message>
    <message>
        <source>Accept these</source>
        <translation>Aceptar estas</translation>
    </message>
    <message>
        <source>Accept all new words</source>
        <translation>Aceptar todas las palabras nuevas</translation>
    </message>
</context>
<context>
    <name>SuggestionRow</name>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Accept {} for all selected photos</source>
        <translation>Aceptar {} para todas las fotos seleccionadas</translation>
    </message>
    <message>
        <source>Accept {}</source>
        <translation>Aceptar {}</translation>
    </message>
    <message>
        <source>Reject {}</source>
        <translation>Rechazar {}</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>aceptada</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazada</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>dudosa</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} de {}</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>… and %Ln more</source>
        <translation>
            <numerusform>… y %Ln más</numerusform>
            <numerusform>… y %Ln más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TagEdits</name>
    <message>
        <source>Add Keyword</source>
        <translation>Añadir palabra clave</translation>
    </message>
    <message>
        <source>Accept Suggestions</source>
        <translation>Aceptar sugerencias</translation>
    </message>
    <message>
        <source>Reject Keyword</source>
        <translation>Rechazar palabra clave</translation>
    </message>
    <message>
        <source>Remove Keyword</source>
        <translation>Quitar palabra clave</translation>
    </message>
    <message>
        <source>Take Back Rejection</source>
        <translation>Anular rechazo</translation>
    </message>
    <message>
        <source>Never Suggest</source>
        <translation>No sugerir nunca</translation>
    </message>
</context>
<context>
    <name>TemplateDialog</name>
    <message>
        <source>Template</source>
        <translation>Plantilla</translation>
    </message>
    <message>
        <source>Creator</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>{year} stands for the year of each photo. An empty line changes nothing.</source>
        <translation>{year} representa el año de cada foto. Una línea vacía no cambia nada.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>TextLight</name>
    <message>
        <source>Copy the text in the picture</source>
        <translation>Copiar el texto de la imagen</translation>
    </message>
    <message>
        <source>The text was copied.</source>
        <translation>Se copió el texto.</translation>
    </message>
    <message>
        <source>No text was read in this picture.</source>
        <translation>No se leyó ningún texto en esta imagen.</translation>
    </message>
</context>
<context>
    <name>TextOffer</name>
    <message>
        <source>Read Text</source>
        <translation>Leer texto</translation>
    </message>
    <message>
        <source>From a Folder…</source>
        <translation>Desde una carpeta…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Tagloom can also find the words on signs, menus and screenshots.</source>
        <translation>Tagloom también puede encontrar las palabras de carteles, menús y capturas de pantalla.</translation>
    </message>
    <message>
        <source>This downloads a model of {}.</source>
        <translation>Se descargará un modelo de {}.</translation>
    </message>
    <message>
        <source>No photo or word leaves this computer.</source>
        <translation>Ninguna foto ni palabra sale de este equipo.</translation>
    </message>
    <message>
        <source>The Text Model's Folder</source>
        <translation>Carpeta del modelo de texto</translation>
    </message>
</context>
<context>
    <name>TilePainter</name>
    <message>
        <source>Rejected</source>
        <translation>Rechazada</translation>
    </message>
    <message>
        <source>Suggested: {}</source>
        <translation>Sugeridas: {}</translation>
    </message>
    <message>
        <source>Found by a suggestion</source>
        <translation>Encontrada por una sugerencia</translation>
    </message>
    <message>
        <source>Not exported yet</source>
        <translation>Aún sin exportar</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>No encontradas</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>{}?</source>
        <translation>¿{}?</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Undated</source>
        <translation>Sin fecha</translation>
    </message>
</context>
<context>
    <name>ToReviewPage</name>
    <message>
        <source>Accept in Bulk…</source>
        <translation>Aceptar en lote…</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>Choose a keyword, and decide on a page of photos at a time.</source>
        <translation>Elija una palabra clave y decida página a página.</translation>
    </message>
    <message>
        <source>Keywords with suggestions</source>
        <translation>Palabras clave con sugerencias</translation>
    </message>
    <message>
        <source>Loading suggestions…</source>
        <translation>Cargando sugerencias…</translation>
    </message>
    <message>
        <source>Your keywords</source>
        <translation>Sus palabras clave</translation>
    </message>
    <message>
        <source>New words</source>
        <translation>Palabras nuevas</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nada que revisar</translation>
    </message>
    <message>
        <source>No confident suggestion is waiting.</source>
        <translation>No hay sugerencias seguras pendientes.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln to review</source>
        <translation>
            <numerusform>%Ln por revisar</numerusform>
            <numerusform>%Ln por revisar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Añadir una carpeta</translation>
    </message>
    <message>
        <source>Show each burst and its copies as one photo</source>
        <translation>Mostrar cada ráfaga y sus copias como una sola foto</translation>
    </message>
    <message>
        <source>Hide rejected photos</source>
        <translation>Ocultar fotos rechazadas</translation>
    </message>
    <message>
        <source>Share copies</source>
        <translation>Compartir copias</translation>
    </message>
    <message>
        <source>Export {}</source>
        <translation>Exportar {}</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Thumbnail size</source>
        <translation>Tamaño de las miniaturas</translation>
    </message>
</context>
<context>
    <name>TrackDialog</name>
    <message>
        <source>Place Photos from a Track</source>
        <translation>Ubicar fotos con un track</translation>
    </message>
    <message>
        <source>The time zone of the camera's clock</source>
        <translation>Zona horaria del reloj de la cámara</translation>
    </message>
    <message>
        <source>The photo's own, or else the track's</source>
        <translation>La de la foto o, si no, la del track</translation>
    </message>
    <message>
        <source>Place the Photos</source>
        <translation>Ubicar las fotos</translation>
    </message>
    <message>
        <source>The track runs from {} to {} in UTC.</source>
        <translation>El track va de {} a {} (UTC).</translation>
    </message>
    <message>
        <source>Its times state no zone, and were read as UTC.</source>
        <translation>Sus horas no indican zona y se leyeron como UTC.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) will be placed.</source>
        <translation>
            <numerusform>Se ubicará %Ln foto.</numerusform>
            <numerusform>Se ubicarán %Ln fotos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have a position already.</source>
        <translation>
            <numerusform>%Ln foto ya tiene posición.</numerusform>
            <numerusform>%Ln fotos ya tienen posición.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have no time of day.</source>
        <translation>
            <numerusform>%Ln foto no tiene hora.</numerusform>
            <numerusform>%Ln fotos no tienen hora.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are outside the track's times.</source>
        <translation>
            <numerusform>%Ln foto está fuera del horario del track.</numerusform>
            <numerusform>%Ln fotos están fuera del horario del track.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) are in a gap of the track.</source>
        <translation>
            <numerusform>%Ln foto cae en un hueco del track.</numerusform>
            <numerusform>%Ln fotos caen en un hueco del track.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) need the camera's time zone.</source>
        <translation>
            <numerusform>%Ln foto necesita la zona horaria de la cámara.</numerusform>
            <numerusform>%Ln fotos necesitan la zona horaria de la cámara.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) have a time that the clocks showed twice: type the zone as +02:00.</source>
        <translation>
            <numerusform>%Ln foto tiene una hora que se repitió: escriba la zona como +02:00.</numerusform>
            <numerusform>%Ln fotos tienen una hora que se repitió: escriba la zona como +02:00.</numerusform>
        </translation>
    </message>
    <message>
        <source>Place from a Track</source>
        <translation>Ubicar con un track</translation>
    </message>
</context>
<context>
    <name>TrainDialog</name>
    <message>
        <source>Train from My Tags</source>
        <translation>Entrenar con mis palabras clave</translation>
    </message>
    <message>
        <source>MSC: the most accurate, once you have tagged many photos</source>
        <translation>MSC: el más preciso, con muchas fotos con palabras clave</translation>
    </message>
    <message>
        <source>MSC without MLE: quicker to train, a little less accurate</source>
        <translation>MSC sin MLE: se entrena antes, algo menos preciso</translation>
    </message>
    <message>
        <source>KNN: copies the keywords of the most similar photos</source>
        <translation>KNN: copia las palabras clave de las fotos más parecidas</translation>
    </message>
    <message>
        <source>SML: for keywords that go by colour and texture; no download</source>
        <translation>SML: para palabras clave de color y textura; sin descarga</translation>
    </message>
    <message>
        <source>SCBL: learns from your folders, with no tagging; no download</source>
        <translation>SCBL: aprende de sus carpetas, sin palabras clave ni descarga</translation>
    </message>
    <message>
        <source>Neural: the best, and needs the downloaded model</source>
        <translation>Neuronales: las mejores; necesitan el modelo descargado</translation>
    </message>
    <message>
        <source>Classic: no download, but needs thousands of photos</source>
        <translation>Clásicas: sin descarga, pero necesitan miles de fotos</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Características</translation>
    </message>
    <message>
        <source>A trained model knows only your keywords, and stays as it was trained. The built-in model learns from every click with no training.</source>
        <translation>Un modelo entrenado solo conoce sus palabras clave y se queda como se entrenó. El modelo integrado aprende de cada clic, sin entrenamiento.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Photos without a position</source>
        <translation>Fotos sin posición</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Choose a Folder…</source>
        <translation>Elegir una carpeta…</translation>
    </message>
    <message>
        <source>Import from Lightroom or digiKam…</source>
        <translation>Importar de Lightroom o digiKam…</translation>
    </message>
    <message>
        <source>It suggests keywords, and learns your own.</source>
        <translation>Tagloom sugiere palabras clave y aprende las suyas.</translation>
    </message>
    <message>
        <source>Find photos by what, who, where and when.</source>
        <translation>Encuentre fotos por tema, persona, lugar y fecha.</translation>
    </message>
    <message>
        <source>Your photos never leave this computer.</source>
        <translation>Sus fotos nunca salen de este equipo.</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <translation>Buscando fotos…</translation>
    </message>
    <message>
        <source>Drop a folder of photos here</source>
        <translation>Suelte aquí una carpeta de fotos</translation>
    </message>
</context>
<context>
    <name>WhyDialog</name>
    <message>
        <source>Why These Suggestions</source>
        <translation>Por qué estas sugerencias</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Tagged photos that spoke for it</source>
        <translation>Fotos con palabras clave que lo respaldan</translation>
    </message>
    <message>
        <source>{}, {} sure</source>
        <translation>{}, confianza del {}</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Identical</source>
        <translation>Idénticas</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>You chose the one to keep</source>
        <translation>Usted eligió la que se conserva</translation>
    </message>
    <message>
        <source>The one to keep belongs to a pair of files</source>
        <translation>La que se conserva es parte de un par de archivos</translation>
    </message>
    <message>
        <source>The one to keep has the most pixels</source>
        <translation>La que se conserva tiene más píxeles</translation>
    </message>
    <message>
        <source>The one to keep has the camera's data</source>
        <translation>La que se conserva tiene los datos de la cámara</translation>
    </message>
    <message>
        <source>The one to keep is the largest file</source>
        <translation>La que se conserva es el archivo más grande</translation>
    </message>
    <message>
        <source>The one to keep has the most keywords</source>
        <translation>La que se conserva tiene más palabras clave</translation>
    </message>
    <message>
        <source>The others are among backups or messages</source>
        <translation>Las demás están entre copias de seguridad o mensajes</translation>
    </message>
    <message>
        <source>The one to keep is the oldest file</source>
        <translation>La que se conserva es el archivo más antiguo</translation>
    </message>
    <message>
        <source>They are equally good</source>
        <translation>Son igual de buenas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln keyword(s)</source>
        <translation>
            <numerusform>%Ln palabra clave</numerusform>
            <numerusform>%Ln palabras clave</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken off</source>
        <translation>Quitado</translation>
    </message>
    <message>
        <source>Keyword</source>
        <translation>Palabra clave</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confirmada</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Sugerida</translation>
    </message>
    <message>
        <source>Picture of</source>
        <translation>Imagen de</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Se parece a</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Cerca de</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nombre de archivo</translation>
    </message>
    <message>
        <source>Text in the picture</source>
        <translation>Texto en la imagen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Distancia focal</translation>
    </message>
    <message>
        <source>Aperture</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Exposure time</source>
        <translation>Tiempo de exposición</translation>
    </message>
    <message>
        <source>ISO</source>
        <translation>ISO</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>File type</source>
        <translation>Tipo de archivo</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Es</translation>
    </message>
    <message>
        <source>Has</source>
        <translation>Tiene</translation>
    </message>
    <message>
        <source>not {}</source>
        <translation>no {}</translation>
    </message>
    <message numerus="yes">
        <source>The rest finds %Ln photo(s), but none fits “{}”.</source>
        <translation>
            <numerusform>El resto encuentra %Ln foto, pero no coincide con «{}».</numerusform>
            <numerusform>El resto encuentra %Ln fotos, pero ninguna coincide con «{}».</numerusform>
        </translation>
    </message>
    <message>
        <source>No photo fits “{}”.</source>
        <translation>Ninguna foto coincide con «{}».</translation>
    </message>
    <message numerus="yes">
        <source>Instead: %Ln photo(s) resembling “{}”.</source>
        <translation>
            <numerusform>En su lugar: %Ln foto parecida a «{}».</numerusform>
            <numerusform>En su lugar: %Ln fotos parecidas a «{}».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At the end: %Ln photo(s) resembling “{}”.</source>
        <translation>
            <numerusform>Al final: %Ln foto parecida a «{}».</numerusform>
            <numerusform>Al final: %Ln fotos parecidas a «{}».</numerusform>
        </translation>
    </message>
    <message>
        <source>The value after “{}:” was not understood, and is left out.</source>
        <translation>El valor tras «{}:» no se entendió y se omite.</translation>
    </message>
    <message>
        <source>Looking for “{}” in pictures needs the model.</source>
        <translation>Para buscar «{}» en las imágenes hace falta el modelo.</translation>
    </message>
    <message>
        <source>Finding similar photos needs the model.</source>
        <translation>Para encontrar fotos parecidas hace falta el modelo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln photo(s) not analysed yet.</source>
        <translation>
            <numerusform>%Ln foto aún sin analizar.</numerusform>
            <numerusform>%Ln fotos aún sin analizar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text in pictures has not been read.</source>
        <translation>No se ha leído el texto de las imágenes.</translation>
    </message>
    <message>
        <source>tagged</source>
        <translation>con palabras clave</translation>
    </message>
    <message>
        <source>untagged</source>
        <translation>sin palabras clave</translation>
    </message>
    <message>
        <source>not exported</source>
        <translation>sin exportar</translation>
    </message>
    <message>
        <source>tagged in bulk</source>
        <translation>con palabras clave automáticas</translation>
    </message>
    <message>
        <source>with a rejection</source>
        <translation>con un rechazo</translation>
    </message>
    <message>
        <source>changed elsewhere</source>
        <translation>cambiada fuera</translation>
    </message>
    <message>
        <source>in need of a look</source>
        <translation>con problemas</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>sin conexión</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>no encontrada</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>sin fecha</translation>
    </message>
    <message>
        <source>a photo</source>
        <translation>una foto</translation>
    </message>
    <message>
        <source>a RAW file</source>
        <translation>un archivo RAW</translation>
    </message>
    <message>
        <source>video</source>
        <translation>vídeo</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>ilegible</translation>
    </message>
    <message>
        <source>upright</source>
        <translation>vertical</translation>
    </message>
    <message>
        <source>wider than tall</source>
        <translation>horizontal</translation>
    </message>
    <message>
        <source>square</source>
        <translation>cuadrada</translation>
    </message>
    <message>
        <source>a panorama</source>
        <translation>una panorámica</translation>
    </message>
    <message>
        <source>blurry</source>
        <translation>borrosa</translation>
    </message>
    <message>
        <source>black and white</source>
        <translation>blanco y negro</translation>
    </message>
    <message>
        <source>a duplicate</source>
        <translation>un duplicado</translation>
    </message>
    <message>
        <source>a screenshot</source>
        <translation>una captura de pantalla</translation>
    </message>
    <message>
        <source>among the best</source>
        <translation>de las mejores</translation>
    </message>
    <message>
        <source>a position</source>
        <translation>una posición</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>caras</translation>
    </message>
    <message>
        <source>from {}</source>
        <translation>desde {}</translation>
    </message>
    <message>
        <source>until {}</source>
        <translation>hasta {}</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d 'de' MMMM 'de' yyyy</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <translation>d 'de' MMMM</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>MMMM 'de' yyyy</translation>
    </message>
    <message>
        <source>The picture shows it.</source>
        <translation>La imagen lo muestra.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from this spot.</source>
        <translation>Está en {0} de {1} fotos con palabras clave de este sitio.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos in this folder.</source>
        <translation>Está en {0} de {1} fotos con palabras clave de esta carpeta.</translation>
    </message>
    <message>
        <source>You add it to photos from this camera: {0} of {1} have it.</source>
        <translation>Usted la añade a las fotos de esta cámara: {0} de {1}.</translation>
    </message>
    <message>
        <source>It is on {0} of the {1} tagged photos that look most like this.</source>
        <translation>Está en {0} de las {1} fotos con palabras clave más parecidas a esta.</translation>
    </message>
    <message>
        <source>You add it often: {0} of your {1} tagged photos have it.</source>
        <translation>Usted la añade a menudo: a {0} de sus {1} fotos con palabras clave.</translation>
    </message>
    <message>
        <source>You add it together with “{2}”: {0} of {1} such photos have it.</source>
        <translation>Usted la añade junto con «{2}»: a {0} de {1} de esas fotos.</translation>
    </message>
    <message>
        <source>It is on the tagged photo that looks most like this.</source>
        <translation>Está en la foto con palabras clave más parecida a esta.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from the same outing.</source>
        <translation>Está en {0} de {1} fotos con palabras clave de la misma salida.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from those days.</source>
        <translation>Está en {0} de {1} fotos con palabras clave de esos días.</translation>
    </message>
    <message>
        <source>It is on {0} of {1} tagged photos from those weeks.</source>
        <translation>Está en {0} de {1} fotos con palabras clave de esas semanas.</translation>
    </message>
    <message>
        <source>The face is like the ones that you have given this name.</source>
        <translation>La cara se parece a las que usted dio este nombre.</translation>
    </message>
    <message>
        <source>Your photos with this keyword are from {0}, and this one fits in.</source>
        <translation>Sus fotos con esta palabra clave son del {0}, y esta encaja.</translation>
    </message>
    <message>
        <source>Your photos with this keyword are from {0} to {1}, and this one fits in.</source>
        <translation>Sus fotos con esta palabra clave van del {0} al {1}, y esta encaja.</translation>
    </message>
    <message>
        <source>The photo was taken in {}.</source>
        <translation>La foto se tomó en {}.</translation>
    </message>
    <message>
        <source>It was taken {} from a photo that has this keyword.</source>
        <translation>Se tomó a {} de una foto con esta palabra clave.</translation>
    </message>
    <message>
        <source>Its position is that of a photo taken minutes before or after it.</source>
        <translation>Su posición es la de una foto tomada minutos antes o después.</translation>
    </message>
    <message>
        <source>It fits the way in which you have tagged other photos.</source>
        <translation>Encaja con las palabras clave que dio a otras fotos.</translation>
    </message>
    <message>
        <source>The picture is like the photos below, which you gave this keyword.</source>
        <translation>La imagen se parece a las fotos de abajo, a las que dio esta palabra clave.</translation>
    </message>
    <message>
        <source>The model recognised this by itself, from the picture alone.</source>
        <translation>El modelo lo reconoció por sí mismo, solo por la imagen.</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Set the place</source>
        <translation>Fijar el lugar</translation>
    </message>
    <message>
        <source>Select the photos to share.</source>
        <translation>Seleccione las fotos que desea compartir.</translation>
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
        <translation>La biblioteca de {} está dañada o no se encuentra. Lo que queda de ella se conserva.</translation>
    </message>
    <message>
        <source>The newest backup is {}.</source>
        <translation>La copia de seguridad más reciente es {}.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Start an Empty Library</source>
        <translation>Crear una biblioteca vacía</translation>
    </message>
    <message>
        <source>Restore the Library</source>
        <translation>Restaurar la biblioteca</translation>
    </message>
    <message>
        <source>Something went wrong: {}

Your edits so far are saved. The details are in {}.</source>
        <translation>Algo salió mal: {}

Sus cambios están guardados. Los detalles están en {}.</translation>
    </message>
</context>
<context>
    <name>cards</name>
    <message>
        <source>Show fewer</source>
        <translation>Mostrar menos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln más</numerusform>
            <numerusform>%Ln más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>map</name>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>{} and more</source>
        <translation>{} y más</translation>
    </message>
</context>
</TS>