{{ ref('nothing') }}
