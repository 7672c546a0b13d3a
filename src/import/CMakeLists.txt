upright_layer(import PUBLIC upright::map upright::pattern upright::os
                     PRIVATE upright::deps::pugixml upright::deps::zstd)
