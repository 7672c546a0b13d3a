upright_layer(import PUBLIC upright::draw upright::pattern PRIVATE upright::deps::pugixml upright::deps::zlib upright::deps::zstd)
