upright_layer(data PUBLIC upright::math upright::deps::fmt
                   PRIVATE upright::deps::json upright::deps::xxhash upright::deps::zlib)
