upright_layer(import PUBLIC upright::map upright::pattern upright::os
                     PRIVATE upright::sound upright::deps::pugixml upright::deps::zstd
                             upright::deps::sndfile upright::deps::vorbis)
